package dev.referent.formats.internal.sgml;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text between tags, with its entity references decoded. */
final class SgmlText {
  /** Attribute values may hold the closing bracket. */
  static final Pattern TAG =
      Pattern.compile("<(/?)([A-Za-z!?][^\\s<>/]*+)((?:[^<>\"]++|\"[^\"<]*+\")*+)>");

  private static final Pattern REFERENCE =
      Pattern.compile("&(amp|lt|gt|quot|apos);", Pattern.CASE_INSENSITIVE);
  private static final Map<String, Character> MEANINGS =
      Map.of("amp", '&', "lt", '<', "gt", '>', "quot", '"', "apos", '\'');

  private SgmlText() {}

  static String decode(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            reference -> String.valueOf(MEANINGS.get(reference.group(1).toLowerCase(Locale.ROOT))));
  }

  /** Where each code point of the text starts once it is decoded, and then the decoded length. */
  static int[] decodedOffsets(String text) {
    int[] offsets = new int[text.codePointCount(0, text.length()) + 1];
    Matcher reference = REFERENCE.matcher(text);
    for (int at = 0, point = 0; at < text.length(); ) {
      boolean encoded = text.charAt(at) == '&' && reference.region(at, text.length()).lookingAt();
      int length = encoded ? reference.end() - at : Character.charCount(text.codePointAt(at));
      int points = encoded ? length : 1;
      Arrays.fill(offsets, point + 1, point + points + 1, offsets[point] + (encoded ? 1 : length));
      point += points;
      at += length;
    }
    return offsets;
  }
}
