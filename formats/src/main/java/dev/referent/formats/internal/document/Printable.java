package dev.referent.formats.internal.document;

import java.util.Locale;

/** Makes a user's text safe to show on one line of a terminal. */
public final class Printable {
  private static final int LONGEST_QUOTE = 40;

  private Printable() {}

  public static String quote(String text) {
    return "'" + line(shorten(text, LONGEST_QUOTE)) + "'";
  }

  public static String shorten(String text, int codePoints) {
    return text.codePointCount(0, text.length()) <= codePoints
        ? text
        : text.substring(0, text.offsetByCodePoints(0, codePoints - 3)) + "...";
  }

  /** Tabs and line breaks become spaces, and other control characters U+FFFD. */
  public static String line(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      safe.append(breaksLayout(c) ? ' ' : Character.isISOControl(c) ? '\uFFFD' : c);
    }
    return safe.toString();
  }

  private static boolean breaksLayout(char c) {
    return (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** For the text or a quoted attribute of an HTML or XML element. */
  public static String inMarkup(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("]]>", "]]&gt;")
        .replace("\"", "&quot;");
  }

  public static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
