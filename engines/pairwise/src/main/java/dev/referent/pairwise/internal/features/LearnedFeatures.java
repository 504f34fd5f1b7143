package dev.referent.pairwise.internal.features;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** The verdicts of the paper's two auxiliary classifiers (section 3.5). */
final class LearnedFeatures {
  private LearnedFeatures() {}

  static void anaphoricity(Pair pair, Features values) {
    values.addIf(pair.predictions().isAnaphoric(pair.anaphor()), "true");
  }

  static void modifierNames(Pair pair, Features values) {
    values.add(pair.predictions().modifierNamesMatch(pair.antecedent(), pair.anaphor()).name());
  }
}
