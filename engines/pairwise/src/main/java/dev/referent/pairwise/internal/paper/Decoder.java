package dev.referent.pairwise.internal.paper;

/** How one antecedent is chosen from the scored candidates (sections 2.1 and 2.1.1). */
enum Decoder {
  BEST_LINK,
  CLOSEST_LINK;

  /** The position of the chosen score, or -1. Scores run from the nearest candidate back. */
  int choose(float[] scores, double threshold) {
    int chosen = -1;
    for (int i = 0; i < scores.length; i++) {
      if (scores[i] > threshold
          && (chosen < 0 || (this == BEST_LINK && scores[i] > scores[chosen]))) {
        chosen = i;
      }
    }
    return chosen;
  }
}
