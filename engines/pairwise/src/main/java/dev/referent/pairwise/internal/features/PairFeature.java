package dev.referent.pairwise.internal.features;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** Describes a mention together with a candidate antecedent. */
@FunctionalInterface
public interface PairFeature {
  /** Adds any number of values. Adding none means that the feature is false. */
  void describe(Pair pair, Features values);
}
