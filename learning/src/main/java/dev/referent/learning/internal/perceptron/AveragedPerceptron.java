package dev.referent.learning.internal.perceptron;

/** The averaged perceptron (Freund and Schapire 1998), with a thick separator. */
public final class AveragedPerceptron {
  private final float rate;
  private final float thickness;
  private final float[] weights;
  private final LinearModel current;
  // The sum of each update times its moment, from which the average follows without a sweep.
  private final double[] datedUpdates;
  private long examples;

  /** The table has {@code 2^bits} weights. */
  public AveragedPerceptron(int bits, float rate, float thickness) {
    this.rate = rate;
    this.thickness = thickness;
    weights = new float[1 << bits];
    datedUpdates = new double[weights.length];
    current = new LinearModel(weights);
  }

  /** Updates unless the example is on its own side of zero by the separator's thickness. */
  public void learn(HashedExample example, boolean positive) {
    if (isTooClose(current.score(example), positive)) {
      update(example, positive ? 1 : -1);
    }
    endExample();
  }

  /** Whether an example with this score calls for an update. */
  public boolean isTooClose(float score, boolean positive) {
    return positive ? score < thickness : score >= -thickness;
  }

  /** Learns a many-way choice, for {@link LinearModel#bestLabel}. */
  public void learnLabel(long[] keys, int label, int labels) {
    int guess = current.bestLabel(keys, labels);
    if (guess != label) {
      update(new HashedExample().forLabel(keys, label), 1);
      update(new HashedExample().forLabel(keys, guess), -1);
    }
    endExample();
  }

  /** The weights as they are now, for a caller that decodes and updates by itself. */
  public LinearModel current() {
    return current;
  }

  public void update(HashedExample example, int direction) {
    float step = direction * rate;
    for (int i = 0; i < example.size(); i++) {
      int slot = example.hash(i) & (weights.length - 1);
      weights[slot] += step;
      datedUpdates[slot] += (double) step * examples;
    }
  }

  public void endExample() {
    examples++;
  }

  /** The mean of the weights after each example so far. */
  public LinearModel averaged() {
    float[] mean = new float[weights.length];
    for (int i = 0; i < mean.length; i++) {
      mean[i] = (float) (weights[i] - datedUpdates[i] / Math.max(1, examples));
    }
    return new LinearModel(mean);
  }
}
