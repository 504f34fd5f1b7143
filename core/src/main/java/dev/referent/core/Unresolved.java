package dev.referent.core;

import java.util.List;

/** A pronoun that a rewrite left alone for doubt. Immutable, and not for users to implement. */
public interface Unresolved {
  /** In the original text. */
  Span span();

  /** The likeliest first; none where the engine found no entity for it. */
  List<Candidate> candidates();

  /** An entity that the pronoun may mean. */
  interface Candidate {
    /** An {@link Entity#id()} of {@link Rewrite#resolution()}. */
    int entity();

    /** The engine's probability for a link to it. */
    double probability();
  }
}
