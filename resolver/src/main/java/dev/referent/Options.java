package dev.referent;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one call to a {@link Resolver}. Immutable: each {@code with} method returns a
 * copy.
 *
 * <pre>{@code
 * resolver.resolve(text, Options.defaults().withScheme("litbank").withThreshold(0.8));
 * }</pre>
 */
public final class Options {
  private static final Options DEFAULTS =
      new Options(null, false, OptionalDouble.empty(), OptionalDouble.empty());

  private final @Nullable String scheme;
  private final boolean singletons;
  private final OptionalDouble threshold;
  private final OptionalDouble radius;

  private Options(
      @Nullable String scheme,
      boolean singletons,
      OptionalDouble threshold,
      OptionalDouble radius) {
    this.scheme = scheme;
    this.singletons = singletons;
    this.threshold = threshold;
    this.radius = radius;
  }

  /** The resolver's own scheme, no singletons, and the threshold that the model was tuned to. */
  public static Options defaults() {
    return DEFAULTS;
  }

  /**
   * Uses this scheme in place of the resolver's own. The call that is given a scheme for which the
   * resolver has no model throws {@link IllegalArgumentException}.
   */
  public Options withScheme(String scheme) {
    return new Options(Objects.requireNonNull(scheme, "scheme"), singletons, threshold, radius);
  }

  /** Whether to keep entities of one mention. A model of the paper recipe always keeps them. */
  public Options withSingletons(boolean singletons) {
    return new Options(scheme, singletons, threshold, radius);
  }

  /**
   * Makes only the links that have at least this probability.
   *
   * @throws IllegalArgumentException if the threshold is not from 0 to 1
   */
  public Options withThreshold(double threshold) {
    if (!(threshold >= 0 && threshold <= 1)) {
      throw new IllegalArgumentException("the threshold must be from 0 to 1, not " + threshold);
    }
    return new Options(scheme, singletons, OptionalDouble.of(threshold), radius);
  }

  /**
   * Sets the clustering engine's r, which is 1 by default: a larger one gives fewer, looser
   * entities. That engine takes no threshold, and the others take no radius; a call with the wrong
   * one throws {@link IllegalArgumentException}.
   *
   * @throws IllegalArgumentException if the radius is not a finite number
   */
  public Options withRadius(double radius) {
    if (!Double.isFinite(radius)) {
      throw new IllegalArgumentException("the radius must be a finite number, not " + radius);
    }
    return new Options(scheme, singletons, threshold, OptionalDouble.of(radius));
  }

  /** Empty for the resolver's own scheme. */
  public Optional<String> scheme() {
    return Optional.ofNullable(scheme);
  }

  public boolean singletons() {
    return singletons;
  }

  /** Empty for the model's own threshold. */
  public OptionalDouble threshold() {
    return threshold;
  }

  /** Empty for the default radius. */
  public OptionalDouble radius() {
    return radius;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that
        && Objects.equals(scheme, that.scheme)
        && singletons == that.singletons
        && threshold.equals(that.threshold)
        && radius.equals(that.radius);
  }

  @Override
  public int hashCode() {
    return Objects.hash(scheme, singletons, threshold, radius);
  }

  @Override
  public String toString() {
    return "Options[scheme="
        + scheme().orElse("default")
        + ", singletons="
        + singletons
        + ", threshold="
        + (threshold.isPresent() ? threshold.getAsDouble() : "default")
        + (radius.isPresent() ? ", radius=" + radius.getAsDouble() : "")
        + "]";
  }
}
