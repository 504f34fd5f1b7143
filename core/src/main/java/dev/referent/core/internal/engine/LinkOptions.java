package dev.referent.core.internal.engine;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * What one call asks of an engine.
 *
 * @param threshold the least link probability, in place of the one that the model chose on dev
 * @param radius the clustering engine's r, in place of 1
 * @param without the names of the decoder's constraints to switch off
 * @param explain whether to record the reasons for each decision
 * @param narrator who the user says the unquoted "I" is
 */
public record LinkOptions(
    OptionalDouble threshold,
    OptionalDouble radius,
    KnownNames known,
    Set<String> without,
    boolean explain,
    Optional<String> narrator,
    Crew crew) {
  public static final LinkOptions DEFAULT =
      new LinkOptions(
          OptionalDouble.empty(), OptionalDouble.empty(), KnownNames.NONE, Set.of(), false);

  public LinkOptions(
      OptionalDouble threshold,
      OptionalDouble radius,
      KnownNames known,
      Set<String> without,
      boolean explain) {
    this(threshold, radius, known, without, explain, Optional.empty(), Crew.ALONE);
  }

  public LinkOptions explaining() {
    return new LinkOptions(threshold, radius, known, without, true, narrator, crew);
  }
}
