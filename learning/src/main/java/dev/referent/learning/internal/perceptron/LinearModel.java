package dev.referent.learning.internal.perceptron;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;

/** A table of weights, whose length is a power of two, indexed by feature hashes. */
public final class LinearModel {
  private final float[] weights;

  LinearModel(float[] weights) {
    this.weights = weights;
  }

  public static LinearModel read(BinaryReader in) {
    return new LinearModel(in.getFloats());
  }

  public void write(BinaryWriter out) {
    out.putFloats(weights);
  }

  public float score(HashedExample example) {
    int mask = weights.length - 1;
    float even = 0;
    float odd = 0;
    int i = 0;
    for (; i + 1 < example.size(); i += 2) {
      even += weights[example.hash(i) & mask];
      odd += weights[example.hash(i + 1) & mask];
    }
    return even + odd + (i < example.size() ? weights[example.hash(i) & mask] : 0);
  }

  /** The score of {@link HashedExample#withConjunctions} with no feature. */
  public float bias() {
    return weights[HashedExample.BIAS];
  }

  /** What the features from number {@code first} on add to that score, conjunctions included. */
  public float addedBy(Features features, int first) {
    int mask = weights.length - 1;
    float added = 0;
    for (int later = first; later < features.size(); later++) {
      long key = features.key(later);
      float row = weights[(int) key & mask];
      for (int earlier = 0; earlier < later; earlier++) {
        row += weights[HashedExample.conjunction(features.key(earlier), key) & mask];
      }
      added += row;
    }
    return added;
  }

  /** The best of the labels from 0 to {@code labels - 1}. */
  public int bestLabel(long[] keys, int labels) {
    HashedExample example = new HashedExample();
    float[] scores = new float[labels];
    for (int label = 0; label < labels; label++) {
      scores[label] = score(example.forLabel(keys, label));
    }
    return Softmax.best(scores);
  }

  /**
   * Splits the score of {@link HashedExample#withConjunctions} among the features, each conjunction
   * in halves. The last entry is the bias.
   */
  public double[] shares(Features features) {
    HashedExample example = new HashedExample().withConjunctions(features);
    int mask = weights.length - 1;
    double[] shares = new double[features.size() + 1];
    int next = 0;
    shares[features.size()] = weights[example.hash(next++) & mask];
    for (int later = 0; later < features.size(); later++) {
      shares[later] += weights[example.hash(next++) & mask];
      for (int earlier = 0; earlier < later; earlier++) {
        double half = weights[example.hash(next++) & mask] / 2.0;
        shares[earlier] += half;
        shares[later] += half;
      }
    }
    return shares;
  }
}
