package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.LinearModel;

/**
 * One model's scores for one document's patterns. Each is its parent's score and what its own
 * values add, and is kept until the model changes.
 */
final class PatternScores {
  private final PairPatterns patterns;
  private final LinearModel model;
  private final Features values = new Features();
  private final float[] scores;
  private final int[] scoredIn;
  private int generation = 1;

  PatternScores(PairPatterns patterns, LinearModel model) {
    this.patterns = patterns;
    this.model = model;
    scores = new float[patterns.size()];
    scoredIn = new int[scores.length];
  }

  float of(int pattern) {
    return scoredIn[pattern] == generation ? scores[pattern] : load(pattern);
  }

  /** All the pattern's values, in a list that the next call reuses. */
  Features values(int pattern) {
    load(pattern);
    return values;
  }

  /** Call it whenever the model changes. */
  void forget() {
    generation++;
  }

  private float load(int pattern) {
    if (pattern == PairPatterns.NONE) {
      values.clear();
      return model.bias();
    }
    float inherited = load(patterns.parent(pattern));
    int first = values.size();
    patterns.addOwnValues(pattern, values);
    if (scoredIn[pattern] != generation) {
      scoredIn[pattern] = generation;
      scores[pattern] = inherited + model.addedBy(values, first);
    }
    return scores[pattern];
  }
}
