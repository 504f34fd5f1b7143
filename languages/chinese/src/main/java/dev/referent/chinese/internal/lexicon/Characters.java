package dev.referent.chinese.internal.lexicon;

/** The classes of character that matter to Chinese text. */
public final class Characters {
  private Characters() {}

  /** A letter of a script that is written with spaces, or a digit. */
  public static boolean isAlphanumeric(int point) {
    return Character.isLetterOrDigit(point) && !Character.isIdeographic(point);
  }

  public static boolean isNumeral(int point) {
    return Character.isDigit(point) || "〇零一二两三四五六七八九十廿百千万亿".indexOf(point) >= 0;
  }

  /** What the folded word is written in: Han, numerals, digits, capitals, small letters, marks. */
  public static String shape(String word) {
    int first = word.isEmpty() ? ' ' : word.codePointAt(0);
    if (Character.isDigit(first)) {
      return "d";
    }
    if (Character.isIdeographic(first)) {
      return word.chars().allMatch(Characters::isNumeral) ? "n" : "h";
    }
    return Character.isUpperCase(first) ? "A" : Character.isLetter(first) ? "a" : ".";
  }
}
