package dev.referent.pairwise.internal.features;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;

/** Describes one mention, whether it is the anaphor or the antecedent. */
@FunctionalInterface
public interface MentionFeature {
  void describe(Discourse discourse, Markable mention, Features values);
}
