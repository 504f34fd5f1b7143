package dev.referent.english.internal.lexicon;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.lexicon.WordTable;
import dev.referent.learning.internal.network.QuantizedRows;
import dev.referent.learning.internal.network.Vectors;

/** Pretrained vectors of word pieces. A word's vector is the mean of its pieces'. */
public final class WordVectors {
  private static final int LONGEST_WORD = 30;

  private final WordTable pieces;
  private final QuantizedRows vectors;

  /** A piece that continues a word starts with {@code ##}, and maps to its row. */
  public WordVectors(WordTable pieces, QuantizedRows vectors) {
    this.pieces = pieces;
    this.vectors = vectors;
  }

  WordVectors(BinaryReader in) {
    this(new WordTable(in), new QuantizedRows(in));
  }

  public int width() {
    return vectors.width();
  }

  float[] of(String lower) {
    float[] sum = new float[width()];
    int count = 0;
    int start = 0;
    while (start < lower.length() && lower.length() <= LONGEST_WORD) {
      boolean continues =
          start > 0
              && Character.isLetterOrDigit(lower.charAt(start - 1))
              && Character.isLetterOrDigit(lower.charAt(start));
      int end = lower.length();
      int[] row = {};
      for (; end > start; end--) {
        row =
            pieces.get(
                continues ? "##" + lower.substring(start, end) : lower.substring(start, end));
        if (row.length > 0) {
          break;
        }
      }
      if (row.length > 0) {
        Vectors.addScaled(sum, 1, vectors.row(row[0]));
        count++;
      }
      start = Math.max(end, start + 1);
    }
    for (int i = 0; count > 1 && i < sum.length; i++) {
      sum[i] /= count;
    }
    return sum;
  }

  void write(BinaryWriter out) {
    pieces.write(out);
    vectors.write(out);
  }
}
