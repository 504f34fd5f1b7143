package dev.referent.core.internal.engine;

import dev.referent.core.internal.known.KnownNames;
import java.util.OptionalDouble;

/**
 * What one call asks of an engine.
 *
 * @param threshold the least link probability, in place of the one that the model chose on dev
 * @param radius the clustering engine's r, in place of 1
 * @param explain whether to record the reasons for each decision
 */
public record LinkOptions(
    OptionalDouble threshold, OptionalDouble radius, KnownNames known, boolean explain) {
  public static final LinkOptions DEFAULT =
      new LinkOptions(OptionalDouble.empty(), OptionalDouble.empty(), KnownNames.NONE, false);

  public LinkOptions explaining() {
    return new LinkOptions(threshold, radius, known, true);
  }
}
