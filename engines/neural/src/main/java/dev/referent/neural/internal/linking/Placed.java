package dev.referent.neural.internal.linking;

import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Offer;
import dev.referent.neural.internal.scoring.Candidate;

/**
 * A candidate that has been decided on. One that is crossed has no position, and is never offered.
 */
record Placed(Candidate antecedent, int position, EntityState<Candidate> entity)
    implements Offer<Candidate> {
  boolean isCrossed() {
    return position < 0;
  }
}
