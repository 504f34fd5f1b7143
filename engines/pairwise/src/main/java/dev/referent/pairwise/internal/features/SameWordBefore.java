package dev.referent.pairwise.internal.features;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** Whether two mentions follow the same word, as in "to Lisbon" and "to the city". */
final class SameWordBefore implements PairFeature {
  @Override
  public void describe(Pair pair, Features values) {
    String earlier = pair.analysis().lower(pair.antecedent().phrase().first() - 1);
    String later = pair.analysis().lower(pair.anaphor().phrase().first() - 1);
    values.addIf(earlier.equals(later), "true");
  }
}
