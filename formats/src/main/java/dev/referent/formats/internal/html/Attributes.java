package dev.referent.formats.internal.html;

import dev.referent.formats.internal.document.Printable;

/** Spells what the page's styles and scripts read off an element. */
final class Attributes {
  private static final int LONGEST_LABEL = 30;

  private Attributes() {}

  static String data(String name, Object value) {
    return " data-" + name + "=\"" + Printable.inMarkup(value.toString()) + "\"";
  }

  static String percent(double probability) {
    return Math.round(100 * probability) + "%";
  }

  static String label(String words) {
    return Printable.shorten(Printable.line(words), LONGEST_LABEL);
  }
}
