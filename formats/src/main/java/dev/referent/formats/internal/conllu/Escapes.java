package dev.referent.formats.internal.conllu;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The percent escapes of a value inside an Entity bracket. */
final class Escapes {
  private static final Pattern RUN = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final Pattern RESERVED = Pattern.compile("[-=|(),%\\[\\] \\p{Cntrl}]");

  private Escapes() {}

  static String decode(String value) {
    return RUN.matcher(value)
        .replaceAll(
            run ->
                Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8)));
  }

  static String encode(String value) {
    return RESERVED
        .matcher(value)
        .replaceAll(c -> String.format(Locale.ROOT, "%%%02X", (int) c.group().charAt(0)));
  }
}
