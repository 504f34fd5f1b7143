package dev.referent.evaluation.internal;

import dev.referent.core.internal.labels.LabelledMention;

/** A link that the response made and the key denies, or one that the key needs and lacks. */
record LinkError(Side side, Cause cause, LabelledMention anaphor, LabelledMention antecedent) {
  enum Side {
    WRONG,
    MISSED
  }

  /** Where a link's two ends have different faults, the first of these is its cause. */
  enum Cause {
    MENTION_NOT_FOUND,
    SPURIOUS_MENTION,
    WRONG_EXTENT,
    WRONG_ENTITY,
    NOT_LINKED
  }
}
