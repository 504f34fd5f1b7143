package dev.referent.learning.internal.perceptron;

import dev.referent.learning.internal.Features;

/** A reusable list of feature hashes, which a linear model reads as positions in its table. */
public final class HashedExample {
  static final int BIAS = 0;

  private int[] hashes = new int[64];
  private int size;

  /** The bias, the features, and the conjunction of every two of them. */
  public HashedExample withConjunctions(Features features) {
    reserve(sizeWithConjunctions(features.size()));
    hashes[size++] = BIAS;
    for (int later = 0; later < features.size(); later++) {
      long key = features.key(later);
      hashes[size++] = (int) key;
      for (int earlier = 0; earlier < later; earlier++) {
        hashes[size++] = conjunction(features.key(earlier), key);
      }
    }
    return this;
  }

  /** The features, each tied to one label of a many-way choice. */
  public HashedExample forLabel(long[] keys, int label) {
    reserve(keys.length);
    for (long key : keys) {
      hashes[size++] = (int) Features.combine(key, label);
    }
    return this;
  }

  int size() {
    return size;
  }

  int hash(int index) {
    return hashes[index];
  }

  private static int sizeWithConjunctions(int features) {
    return 1 + features * (features + 1) / 2;
  }

  /** Both keys are well mixed already, so one multiplication is enough. */
  static int conjunction(long earlier, long later) {
    return (int) (((earlier | 1) * later) >>> 32);
  }

  private void reserve(int capacity) {
    size = 0;
    if (hashes.length < capacity) {
      hashes = new int[2 * capacity];
    }
  }
}
