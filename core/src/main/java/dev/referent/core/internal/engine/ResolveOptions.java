package dev.referent.core.internal.engine;

import java.util.OptionalDouble;

/**
 * The settings of one call.
 *
 * @param threshold the least link probability, in place of the one that the model chose on dev
 */
public record ResolveOptions(boolean singletons, OptionalDouble threshold) {
  public static final ResolveOptions DEFAULT = new ResolveOptions(false, OptionalDouble.empty());
}
