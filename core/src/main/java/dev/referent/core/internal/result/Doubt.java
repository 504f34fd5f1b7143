package dev.referent.core.internal.result;

import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import java.util.List;

/** The one implementation of {@link Unresolved}. */
public record Doubt(Span span, List<Unresolved.Candidate> candidates) implements Unresolved {
  public Doubt {
    candidates = List.copyOf(candidates);
  }

  /** The one implementation of {@link Unresolved.Candidate}. */
  public record Chance(int entity, double probability) implements Unresolved.Candidate {}
}
