package dev.referent.rewriting.internal;

import dev.referent.core.internal.analysis.Phrase;

/**
 * The tokens of a mention that could stand in for its entity's pronouns.
 *
 * @param phrase the mention, or the name inside it
 */
record Source(int first, int last, Rank rank, Phrase phrase) {
  /** The best first. */
  enum Rank {
    NAME,
    DEFINITE,
    INDEFINITE
  }
}
