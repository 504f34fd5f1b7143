package dev.referent.evaluation.internal;

import java.util.Locale;

/** Pieces of a report, the same in every locale and on every system. */
final class Text {
  private Text() {}

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would add a dependency.
  static String line(String format, Object... values) {
    return String.format(Locale.ROOT, format, values) + "\n";
  }

  static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
