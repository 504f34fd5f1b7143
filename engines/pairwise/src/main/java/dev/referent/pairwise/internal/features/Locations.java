package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** Where two mentions stand: the paper's Table 3, and finer distances. */
final class Locations {
  private static final int MOST_COMPATIBLE = 12;

  private Locations() {}

  static void apposition(Pair pair, Features values) {
    values.addIf(commaAloneBetween(pair), "true");
  }

  static void relativePronoun(Pair pair, Features values) {
    values.addIf(pair.anaphor().isPronoun() && commaAloneBetween(pair), "true");
  }

  static void sameSentence(Pair pair, Features values) {
    values.addIf(pair.inSameSentence(), "true");
  }

  static void cumulativeDistance(Pair pair, Features values) {
    for (int distance = 1;
        distance <= Math.min(MOST_COMPATIBLE, pair.compatibleBetween());
        distance++) {
      values.add("at least", distance);
    }
  }

  static void distance(Pair pair, Features values) {
    values.addRounded(
        "sentences", Math.abs(pair.anaphor().sentence() - pair.antecedent().sentence()), 32);
    values.addRounded("mentions", pair.anaphor().index() - pair.antecedent().index(), 128);
    values.addRounded("compatible mentions", pair.compatibleBetween(), 16);
  }

  /** An extent may take in its apposition or relative clause, so the comma may follow the head. */
  private static boolean commaAloneBetween(Pair pair) {
    Phrase earlier = pair.antecedent().phrase();
    int comma = pair.anaphor().phrase().first() - 1;
    return (earlier.last() + 1 == comma || earlier.headLast() + 1 == comma)
        && pair.analysis().lower(comma).equals(",");
  }
}
