package dev.referent;

import dev.referent.core.KnownEntity;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.known.KnownNames;
import java.util.List;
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
 *
 * <p>A call with a language, engine or scheme for which the resolver has no model throws {@link
 * IllegalArgumentException}.
 */
public final class Options {
  private static final Options DEFAULTS =
      new Options(new ModelChoice(null, null, null), ResolveOptions.DEFAULT);

  private record ModelChoice(
      @Nullable String language, @Nullable String engine, @Nullable String scheme) {}

  private final ModelChoice model;
  private final ResolveOptions call;

  private Options(ModelChoice model, ResolveOptions call) {
    this.model = model;
    this.call = call;
  }

  /** The resolver's own settings, no singletons, and the threshold that the model was tuned to. */
  public static Options defaults() {
    return DEFAULTS;
  }

  /** Uses this language, or {@code auto}, in place of the resolver's own. */
  public Options withLanguage(String language) {
    return new Options(
        new ModelChoice(Objects.requireNonNull(language, "language"), model.engine, model.scheme),
        call);
  }

  /** Uses this engine in place of the resolver's own. */
  public Options withEngine(String engine) {
    return new Options(
        new ModelChoice(model.language, Objects.requireNonNull(engine, "engine"), model.scheme),
        call);
  }

  /** Uses this scheme in place of the resolver's own. */
  public Options withScheme(String scheme) {
    return new Options(
        new ModelChoice(model.language, model.engine, Objects.requireNonNull(scheme, "scheme")),
        call);
  }

  /** Whether to keep entities of one mention. A model of the paper recipe always keeps them. */
  public Options withSingletons(boolean singletons) {
    return new Options(model, new ResolveOptions(singletons, threshold(), radius(), call.known()));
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
    return new Options(
        model,
        new ResolveOptions(singletons(), OptionalDouble.of(threshold), radius(), call.known()));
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
    return new Options(
        model,
        new ResolveOptions(singletons(), threshold(), OptionalDouble.of(radius), call.known()));
  }

  /**
   * Joins, separates and names entities by the user's own names. The list is indexed once, so keep
   * the options for many calls.
   *
   * @throws IllegalArgumentException if two of them have the same id
   */
  public Options withKnownEntities(List<KnownEntity> entities) {
    return new Options(
        model, new ResolveOptions(singletons(), threshold(), radius(), KnownNames.of(entities)));
  }

  /** Empty for the resolver's own language. */
  public Optional<String> language() {
    return Optional.ofNullable(model.language);
  }

  /** Empty for the resolver's own engine. */
  public Optional<String> engine() {
    return Optional.ofNullable(model.engine);
  }

  /** Empty for the resolver's own scheme. */
  public Optional<String> scheme() {
    return Optional.ofNullable(model.scheme);
  }

  public boolean singletons() {
    return call.singletons();
  }

  /** Empty for the model's own threshold. */
  public OptionalDouble threshold() {
    return call.threshold();
  }

  /** Empty for the default radius. */
  public OptionalDouble radius() {
    return call.radius();
  }

  public List<KnownEntity> knownEntities() {
    return call.known();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that && model.equals(that.model) && call.equals(that.call);
  }

  @Override
  public int hashCode() {
    return Objects.hash(model, call);
  }

  @Override
  public String toString() {
    return "Options[" + model + ", " + call + "]";
  }
}
