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

  /** The sizes that the language's bundled model comes in, the default first. */
  default List<String> bundledSizes(String language) {
    return List.of();
  }

  /** In one of {@link #bundledSizes}. */
  default ModelFile bundledModel(String language, String scheme, String size) {
    return bundledModel(language, scheme);
  }

  /** Why the engine cannot run on this machine, if it cannot. */
  default Optional<String> obstacle() {
    return Optional.empty();
  }

  /** For {@code --recipe paper}: the paper's system, if one of the bundled schemes has it. */
  default Optional<Supplier<Engine>> bundledPaperSystem(String language, String scheme) {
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
