package dev.referent.core.internal.engine;

import dev.referent.core.internal.known.KnownNames;
import java.util.OptionalDouble;

/**
 * The settings of one call.
 *
 * @param threshold the least link probability, in place of the one that the model chose on dev
 * @param radius the clustering engine's r, in place of 1
 */
public record ResolveOptions(
    boolean singletons, OptionalDouble threshold, OptionalDouble radius, KnownNames known) {
  public static final ResolveOptions DEFAULT =
      new ResolveOptions(false, OptionalDouble.empty(), OptionalDouble.empty(), KnownNames.NONE);
}
