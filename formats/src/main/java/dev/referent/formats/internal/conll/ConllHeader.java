package dev.referent.formats.internal.conll;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts between a "#begin document" line and a key, which is NAME_PART as in e2e-coref. */
record ConllHeader(String name, int part) {
  static final Pattern BEGIN = Pattern.compile("\\s*#\\s*begin\\s+document\\b(.*)", Pattern.DOTALL);
  private static final Pattern NAME_AND_PART =
      Pattern.compile("\\((.*)\\);?(?:\\s*part\\s+(\\d{1,9}))?", Pattern.DOTALL);
  private static final Pattern KEY = Pattern.compile("(.+)_(0|[1-9]\\d{0,2})");

  static String key(String line) {
    String title = BEGIN.matcher(line).replaceFirst("$1").strip();
    Matcher parts = NAME_AND_PART.matcher(title);
    if (!parts.matches()) {
      return title;
    }
    return parts.group(1) + (parts.group(2) == null ? "" : "_" + Integer.parseInt(parts.group(2)));
  }

  static ConllHeader of(String key) {
    Matcher parts = KEY.matcher(key);
    return parts.matches()
        ? new ConllHeader(parts.group(1), Integer.parseInt(parts.group(2)))
        : new ConllHeader(key, 0);
  }

  String line() {
    return String.format(Locale.ROOT, "#begin document (%s); part %03d", name, part);
  }
}
