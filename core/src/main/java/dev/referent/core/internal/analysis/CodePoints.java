package dev.referent.core.internal.analysis;

/** What holds of characters in any language. */
public final class CodePoints {
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private static final int LONGEST_COMPARED = 1000;

  private CodePoints() {}

  /**
   * As much of a word or phrase as is ever normalised or compared. Both can take quadratic time, on
   * a run of accents or of one letter.
   */
  public static String bounded(String text) {
    if (text.length() <= LONGEST_COMPARED) {
      return text;
    }
    boolean splitsPair = Character.isLowSurrogate(text.charAt(LONGEST_COMPARED));
    return text.substring(0, splitsPair ? LONGEST_COMPARED - 1 : LONGEST_COMPARED);
  }

  public static boolean isSpace(int point) {
    return Character.isSpaceChar(point)
        || Character.isISOControl(point)
        || point == ZERO_WIDTH_SPACE
        || point == BYTE_ORDER_MARK;
  }

  /** The first offset in the range that holds no space, or else its end. */
  public static int skipSpaces(String text, int from, int to) {
    int at = from;
    while (at < to && isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Accents, variation selectors, joiners, soft hyphens and skin tones. */
  public static boolean modifiesPrevious(int point) {
    int type = Character.getType(point);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || (type == Character.FORMAT && !isSpace(point))
        || (point >= 0x1F3FB && point <= 0x1F3FF);
  }
}
