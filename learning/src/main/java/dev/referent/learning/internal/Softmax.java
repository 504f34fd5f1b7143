package dev.referent.learning.internal;

/** Scores to probabilities, and choices among scores. */
public final class Softmax {
  private Softmax() {}

  public static float[] of(float[] scores) {
    float highest = scores[best(scores)];
    float[] probabilities = new float[scores.length];
    float total = 0;
    for (int i = 0; i < scores.length; i++) {
      probabilities[i] = (float) Math.exp(scores[i] - highest);
      total += probabilities[i];
    }
    for (int i = 0; i < scores.length; i++) {
      probabilities[i] /= total;
    }
    return probabilities;
  }

  /** The first index of the highest score. */
  public static int best(float[] scores) {
    int best = 0;
    for (int i = 1; i < scores.length; i++) {
      if (scores[i] > scores[best]) {
        best = i;
      }
    }
    return best;
  }

  public static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** The inverse of {@link #sigmoid}, kept finite. */
  public static double logOdds(double probability) {
    double bounded = Math.max(1e-6, Math.min(1 - 1e-6, probability));
    return Math.log(bounded / (1 - bounded));
  }
}
