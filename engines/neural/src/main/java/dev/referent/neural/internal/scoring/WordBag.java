package dev.referent.neural.internal.scoring;

import java.util.Arrays;
import java.util.List;

/**
 * A mention's words, each by a number that is the same throughout the document.
 *
 * @param distinct sorted
 * @param headShares for each distinct word, its share in heading the mention
 * @param signature a bit for each word, so that most bags are seen at once to share none
 */
public record WordBag(int[] sequence, int[] distinct, float[] headShares, long signature) {
  static final List<String> OVERLAPS =
      List.of("head-match", "anaphor-words-shared", "antecedent-words-shared", "same-words");

  static WordBag of(int[] sequence, float[] attention) {
    int[] distinct =
        sequence.length == 1 ? sequence : Arrays.stream(sequence).sorted().distinct().toArray();
    float[] headShares = new float[distinct.length];
    long signature = 0;
    for (int i = 0; i < sequence.length; i++) {
      signature |= 1L << (sequence[i] % Long.SIZE);
      headShares[Arrays.binarySearch(distinct, sequence[i])] += attention[i];
    }
    return new WordBag(sequence, distinct, headShares, signature);
  }

  /** Fills in the {@link #OVERLAPS}, unless no word is shared. */
  boolean overlaps(WordBag earlier, float[] overlaps) {
    if ((signature & earlier.signature) == 0) {
      return false;
    }
    float heads = 0;
    float shared = 0;
    for (int i = 0, j = 0; i < distinct.length && j < earlier.distinct.length; ) {
      int order = distinct[i] - earlier.distinct[j];
      if (order == 0) {
        heads += headShares[i] * earlier.headShares[j];
        shared++;
      }
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    if (shared > 0) {
      overlaps[0] = heads;
      overlaps[1] = shared / distinct.length;
      overlaps[2] = shared / earlier.distinct.length;
      overlaps[3] = Arrays.equals(sequence, earlier.sequence) ? 1 : 0;
    }
    return shared > 0;
  }
}
