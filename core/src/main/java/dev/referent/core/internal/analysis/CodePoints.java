package dev.referent.core.internal.analysis;

/** The characters that belong to no word of their own, in any language. */
public final class CodePoints {
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private CodePoints() {}

  public static boolean isSpace(int point) {
    return Character.isSpaceChar(point)
        || Character.isISOControl(point)
        || point == ZERO_WIDTH_SPACE
        || point == BYTE_ORDER_MARK;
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
