package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;

/**
 * One model's recent scores. Most distant pairs have the very same features, and are scored once.
 */
final class ScoreMemo {
  private static final int SIZE = 1024;

  private final long[] keys = new long[SIZE];
  private final float[] scores = new float[SIZE];
  private long generation;

  /** {@code pattern} is a hash of all the example's features. */
  float score(long pattern, LinearModel model, HashedExample example) {
    long key = Features.combine(pattern, generation);
    int slot = (int) key & (SIZE - 1);
    if (keys[slot] != key) {
      keys[slot] = key;
      scores[slot] = model.score(example);
    }
    return scores[slot];
  }

  /** Call it whenever the model changes. */
  void forget() {
    generation++;
  }
}
