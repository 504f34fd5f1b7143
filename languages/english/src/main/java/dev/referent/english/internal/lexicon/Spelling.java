package dev.referent.english.internal.lexicon;

import dev.referent.core.internal.analysis.CodePoints;
import java.text.Normalizer;
import java.util.Map;

/** One plain spelling for the many ways in which a word is typed. Offsets never depend on it. */
public final class Spelling {
  private static final Map<String, String> TREEBANK_FORMS =
      Map.ofEntries(
          Map.entry("-LRB-", "("),
          Map.entry("-RRB-", ")"),
          Map.entry("-LSB-", "["),
          Map.entry("-RSB-", "]"),
          Map.entry("-LCB-", "{"),
          Map.entry("-RCB-", "}"),
          Map.entry("``", "\""),
          Map.entry("''", "\""),
          Map.entry("`", "'"),
          Map.entry("---", "--"),
          Map.entry("/.", "."),
          Map.entry("/?", "?"));
  private static final int LONGEST_SHAPE = 6;

  private Spelling() {}

  public static String plain(String typed) {
    String word = CodePoints.bounded(typed);
    String known = TREEBANK_FORMS.get(word);
    if (known != null || isAscii(word)) {
      return known != null ? known : word;
    }
    StringBuilder plain = new StringBuilder();
    Normalizer.normalize(word, Normalizer.Form.NFKD)
        .codePoints()
        .forEach(
            point -> {
              int type = Character.getType(point);
              switch (point) {
                case '‘', '’', 'ʼ', '‚' -> plain.append('\'');
                case '“', '”', '„', '«', '»' -> plain.append('"');
                case '—', '―' -> plain.append("--");
                case '–', '‐', '−' -> plain.append('-');
                default -> {
                  if (type != Character.NON_SPACING_MARK && type != Character.FORMAT) {
                    plain.appendCodePoint(point);
                  }
                }
              }
            });
    return plain.toString();
  }

  /** Runs of capitals, small letters and digits as X, x and 0; two capitals stay two. */
  static String shape(String word) {
    StringBuilder shape = new StringBuilder();
    for (int i = 0; i < word.length() && shape.length() < LONGEST_SHAPE; i++) {
      char letter = word.charAt(i);
      char kind =
          Character.isUpperCase(letter)
              ? 'X'
              : Character.isLetter(letter)
                  ? 'x'
                  : Character.isDigit(letter) ? '0' : letter < 128 ? letter : '*';
      if (i == 0 || kind != shape.charAt(shape.length() - 1) || (i == 1 && kind == 'X')) {
        shape.append(kind);
      }
    }
    return shape.toString();
  }

  private static boolean isAscii(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) >= 128) {
        return false;
      }
    }
    return true;
  }
}
