package dev.referent.english.internal.text;

/** The classes of character that the tokenizer and the sentence splitter tell apart. */
final class Characters {
  private Characters() {}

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
