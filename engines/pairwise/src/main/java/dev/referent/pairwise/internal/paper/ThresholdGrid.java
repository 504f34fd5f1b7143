package dev.referent.pairwise.internal.paper;

import java.util.function.IntToDoubleFunction;

/**
 * The even thresholds of section 4.4, from -16 to 8. The scale of a perceptron's scores depends on
 * its features and its corpus, so the grid goes on past an end that the best threshold lies near.
 */
final class ThresholdGrid {
  private static final int LOWEST = -16;
  private static final int HIGHEST = 8;
  private static final int STEP = 2;
  private static final int ROOM_BEYOND_THE_BEST = 4 * STEP;

  record Choice(int threshold, double score) {
    private Choice orBetter(int other, IntToDoubleFunction scorer) {
      double otherScore = scorer.applyAsDouble(other);
      return otherScore > score ? new Choice(other, otherScore) : this;
    }
  }

  private ThresholdGrid() {}

  static Choice best(IntToDoubleFunction scorer) {
    Choice best = new Choice(LOWEST, scorer.applyAsDouble(LOWEST));
    for (int higher = LOWEST + STEP;
        higher <= Math.max(HIGHEST, best.threshold + ROOM_BEYOND_THE_BEST);
        higher += STEP) {
      best = best.orBetter(higher, scorer);
    }
    for (int lower = LOWEST - STEP; lower >= best.threshold - ROOM_BEYOND_THE_BEST; lower -= STEP) {
      best = best.orBetter(lower, scorer);
    }
    return best;
  }
}
