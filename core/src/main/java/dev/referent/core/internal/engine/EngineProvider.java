package dev.referent.core.internal.engine;

import dev.referent.core.internal.model.ModelFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A kind of engine, found by {@link java.util.ServiceLoader}. */
public interface EngineProvider {
  /** The value of {@code --engine}, and of {@link Provenance#engine()}. */
  String name();

  /** The schemes that have a bundled model for the language, the default first. */
  List<String> bundledSchemes(String language);

  ModelFile bundledModel(String language, String scheme);

  /** Throws {@link dev.referent.core.ReferentException} for a model that it cannot use. */
  Engine load(ModelFile model);

  Trainer trainer();

  /** Whether one bundled model holds all of a language's schemes. */
  default boolean bundlesSchemesTogether() {
    return false;
  }

  /** The engine whose second opinion a rewrite by this one's bundled model needs, if any. */
  default Optional<String> witness(String language) {
    return Optional.empty();
  }

  /** Why the engine cannot run on this machine, if it cannot. */
  default Optional<String> obstacle() {
    return Optional.empty();
  }

  /** A paper's system that needs no trained model, for {@code --recipe paper}. */
  default Optional<Supplier<Engine>> bundledPaperSystem() {
    return Optional.empty();
  }

  /** In place of {@link Trainer#ablate}, for an engine that is studied on one corpus. */
  default Optional<CorpusStudy> study() {
    return Optional.empty();
  }

  /** Whether a radius decides its links. Otherwise a threshold of probability does. */
  default boolean takesRadius() {
    return false;
  }
}
