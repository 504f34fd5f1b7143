package dev.referent.english.internal.text;

/** The classes of character that the tokenizer and the sentence splitter tell apart. */
final class Characters {
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private Characters() {}

  static boolean isSpace(int point) {
    return Character.isSpaceChar(point)
        || Character.isISOControl(point)
        || point == ZERO_WIDTH_SPACE
        || point == BYTE_ORDER_MARK;
  }

  /** Accents, variation selectors, joiners, soft hyphens and skin tones. */
  static boolean modifiesPrevious(int point) {
    int type = Character.getType(point);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || (type == Character.FORMAT && !isSpace(point))
        || (point >= 0x1F3FB && point <= 0x1F3FF);
  }

  static boolean isFlagHalf(int point) {
    return point >= 0x1F1E6 && point <= 0x1F1FF;
  }

  static boolean isApostrophe(int point) {
    return point == '\'' || point == '’';
  }

  static boolean isCloser(int point) {
    return "\"'”’»)]}*_".indexOf(point) >= 0;
  }

  static boolean isStop(int point) {
    return ".!?…。！？".indexOf(point) >= 0;
  }
}
