package dev.referent;

import dev.referent.core.EntityType;
import dev.referent.core.KnownEntity;
import dev.referent.core.Resolution;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.decoder.internal.Constraint;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one call to a {@link Resolver}. Immutable: each {@code with} method returns a
 * copy.
 *
 * <pre>{@code
 * resolver.resolve(text, Options.defaults().withScheme("litbank").withThreshold(0.8));
 * }</pre>
 *
 * <p>A call with a language, engine, size or scheme for which the resolver has no model throws
 * {@link IllegalArgumentException}.
 */
public final class Options {
  private static final Options DEFAULTS = new Options(new Values());

  /** Changed only between being copied and being given to the constructor. */
  private static final class Values {
    @Nullable String language;
    @Nullable String engine;
    @Nullable String size;
    @Nullable String scheme;
    @Nullable String narrator;
    boolean singletons;
    boolean explanations;
    OptionalDouble threshold = OptionalDouble.empty();
    OptionalDouble radius = OptionalDouble.empty();
    KnownNames known = KnownNames.NONE;
    Set<String> without = Set.of();
    Set<EntityType> types = Set.of();
    OptionalInt minMentions = OptionalInt.empty();
    int threads = Runtime.getRuntime().availableProcessors();
    DoubleConsumer progress = done -> {};
  }

  private final Values values;

  private Options(Values values) {
    this.values = values;
  }

  private Options with(Consumer<Values> change) {
    Values copy = new Values();
    copy.language = values.language;
    copy.engine = values.engine;
    copy.size = values.size;
    copy.scheme = values.scheme;
    copy.narrator = values.narrator;
    copy.singletons = values.singletons;
    copy.explanations = values.explanations;
    copy.threshold = values.threshold;
    copy.radius = values.radius;
    copy.known = values.known;
    copy.without = values.without;
    copy.types = values.types;
    copy.minMentions = values.minMentions;
    copy.threads = values.threads;
    copy.progress = values.progress;
    change.accept(copy);
    return new Options(copy);
  }

  /** The resolver's own settings, no singletons, and the threshold that the model was tuned to. */
  public static Options defaults() {
    return DEFAULTS;
  }

  /** Uses this language, or {@code auto}, in place of the resolver's own. */
  public Options withLanguage(String language) {
    return with(copy -> copy.language = Objects.requireNonNull(language, "language"));
  }

  /** Uses this engine in place of the resolver's own. */
  public Options withEngine(String engine) {
    return with(copy -> copy.engine = Objects.requireNonNull(engine, "engine"));
  }

  /** Uses the neural model of this size in place of the resolver's own. */
  public Options withSize(String size) {
    return with(copy -> copy.size = Objects.requireNonNull(size, "size"));
  }

  /** Uses this scheme in place of the resolver's own. */
  public Options withScheme(String scheme) {
    return with(copy -> copy.scheme = Objects.requireNonNull(scheme, "scheme"));
  }

  /**
   * Says who the "I" outside quotations is, in place of finding that from the text.
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public Options withNarrator(String name) {
    if (name.isBlank()) {
      throw new SettingException(Setting.NARRATOR, "the narrator's name is blank");
    }
    return with(copy -> copy.narrator = name.strip());
  }

  /** Whether to keep entities of one mention. A model of the paper recipe always keeps them. */
  public Options withSingletons(boolean singletons) {
    return with(copy -> copy.singletons = singletons);
  }

  /**
   * Keeps only entities with at least this many mentions, whatever {@link #withSingletons} says.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Options withMinMentions(int mentions) {
    if (mentions < 1) {
      throw new SettingException(
          Setting.MIN_MENTIONS, "the least number of mentions must be 1 or more, not " + mentions);
    }
    return with(copy -> copy.minMentions = OptionalInt.of(mentions));
  }

  /** Keeps only entities of these types. No types means all. */
  public Options withTypes(Collection<EntityType> types) {
    Set<EntityType> kept = EnumSet.noneOf(EntityType.class);
    kept.addAll(types);
    return with(copy -> copy.types = Collections.unmodifiableSet(kept));
  }

  /** Whether to fill {@link Resolution#explanations()}, which takes more time and memory. */
  public Options withExplanations(boolean explanations) {
    return with(copy -> copy.explanations = explanations);
  }

  /**
   * Makes only the links that have at least this probability.
   *
   * @throws IllegalArgumentException if the threshold is not from 0 to 1
   */
  public Options withThreshold(double threshold) {
    if (!(threshold >= 0 && threshold <= 1)) {
      throw new SettingException(
          Setting.THRESHOLD, "the threshold must be from 0 to 1, not " + threshold);
    }
    return with(copy -> copy.threshold = OptionalDouble.of(threshold));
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
      throw new SettingException(
          Setting.RADIUS, "the radius must be a finite number, not " + radius);
    }
    return with(copy -> copy.radius = OptionalDouble.of(radius));
  }

  /**
   * Joins, separates and names entities by the user's own names. The list is indexed once, so keep
   * the options for many calls.
   *
   * @throws IllegalArgumentException if two of them have the same id
   */
  public Options withKnownEntities(List<KnownEntity> entities) {
    return with(copy -> copy.known = KnownNames.of(entities));
  }

  /**
   * Adds known entities for this call, such as one document's own. They replace any with their id,
   * and the earlier ones are not indexed again.
   *
   * @throws IllegalArgumentException if two of them have the same id
   */
  public Options withMoreKnownEntities(List<KnownEntity> entities) {
    return with(copy -> copy.known = copy.known.with(entities));
  }

  /**
   * Switches off these constraints, such as {@code one-gender}, so that the scores alone decide
   * what they would have.
   *
   * @throws IllegalArgumentException for an unknown name; the message lists the known ones
   */
  public Options withoutConstraints(Collection<String> names) {
    for (String name : names) {
      if (!Constraint.labels().contains(name)) {
        throw new SettingException(
            Setting.CONSTRAINTS,
            "unknown constraint '"
                + name
                + "'; choose from "
                + String.join(", ", Constraint.labels()));
      }
    }
    return with(copy -> copy.without = Collections.unmodifiableSet(new TreeSet<>(names)));
  }

  /**
   * Lets other threads help with a long document while fewer than this many are at work in the
   * resolver, on all its calls together. By default one for each core; 1 keeps a call on its own
   * thread. The result is the same.
   *
   * @throws IllegalArgumentException if the number is less than 1
   */
  public Options withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("the number of threads must be 1 or more, not " + threads);
    }
    return with(copy -> copy.threads = threads);
  }

  /**
   * Tells the listener about what share of the call is done, on the calling thread. The shares
   * rise, by a thousandth at least, and end with 1.
   */
  public Options withProgress(DoubleConsumer listener) {
    return with(copy -> copy.progress = Objects.requireNonNull(listener, "listener"));
  }

  public int threads() {
    return values.threads;
  }

  public DoubleConsumer progress() {
    return values.progress;
  }

  /** Empty for the resolver's own language. */
  public Optional<String> language() {
    return Optional.ofNullable(values.language);
  }

  /** Empty for the resolver's own engine. */
  public Optional<String> engine() {
    return Optional.ofNullable(values.engine);
  }

  /** Empty for the resolver's own size. */
  public Optional<String> size() {
    return Optional.ofNullable(values.size);
  }

  /** Empty for the resolver's own scheme. */
  public Optional<String> scheme() {
    return Optional.ofNullable(values.scheme);
  }

  /** Empty where the narrator is to be found from the text. */
  public Optional<String> narrator() {
    return Optional.ofNullable(values.narrator);
  }

  public boolean singletons() {
    return values.singletons;
  }

  /** Empty where {@link #singletons()} decides. */
  public OptionalInt minMentions() {
    return values.minMentions;
  }

  /** Empty for all types. */
  public Set<EntityType> types() {
    return values.types;
  }

  public boolean explanations() {
    return values.explanations;
  }

  /** Empty for the model's own threshold. */
  public OptionalDouble threshold() {
    return values.threshold;
  }

  /** Empty for the default radius. */
  public OptionalDouble radius() {
    return values.radius;
  }

  /** The constraints that are switched off. */
  public Set<String> constraintsOff() {
    return values.without;
  }

  public List<KnownEntity> knownEntities() {
    return values.known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that && settings().equals(that.settings());
  }

  @Override
  public int hashCode() {
    return settings().hashCode();
  }

  @Override
  public String toString() {
    return "Options" + settings();
  }

  /** What a result depends on. */
  private List<Object> settings() {
    return List.of(
        language(),
        engine(),
        size(),
        scheme(),
        narrator(),
        singletons(),
        minMentions(),
        types(),
        explanations(),
        threshold(),
        radius(),
        constraintsOff(),
        knownEntities());
  }
}
