package dev.referent.chinese.internal.lexicon;

import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Folds away the differences between ways of typing one text: traditional characters, full-width
 * forms and styles of quotation mark. Every later stage sees folded words, so both scripts get the
 * same result.
 */
public final class Script {
  private final int[] traditional;
  private final int[] simplified;

  public Script(Map<Integer, Integer> simplifications) {
    Map<Integer, Integer> sorted = new TreeMap<>(simplifications);
    traditional = sorted.keySet().stream().mapToInt(Integer::intValue).toArray();
    simplified = sorted.values().stream().mapToInt(Integer::intValue).toArray();
  }

  Script(BinaryReader in) {
    traditional = in.getInts();
    simplified = in.getInts();
  }

  void write(BinaryWriter out) {
    out.putInts(traditional).putInts(simplified);
  }

  public String fold(String typed) {
    String plain = Normalizer.normalize(CodePoints.bounded(typed), Normalizer.Form.NFKC);
    StringBuilder folded = new StringBuilder(plain.length());
    for (int i = 0; i < plain.length(); ) {
      int point = plain.codePointAt(i);
      i += Character.charCount(point);
      if (!CodePoints.isSpace(point) && !CodePoints.modifiesPrevious(point)) {
        folded.appendCodePoint(fold(point));
      }
    }
    return folded.toString();
  }

  private int fold(int point) {
    return switch (point) {
      case '“', '”', '「', '」', '〝', '〞' -> '"';
      case '‘', '’', '『', '』' -> '\'';
      case '•', '‧', '・', '∙' -> '·';
      case '–', '—', '―', '─' -> '-';
      default -> {
        int found = Arrays.binarySearch(traditional, point);
        yield found < 0 ? point : simplified[found];
      }
    };
  }
}
