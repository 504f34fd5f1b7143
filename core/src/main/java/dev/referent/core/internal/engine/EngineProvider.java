package dev.referent.core.internal.engine;

import dev.referent.core.internal.model.ModelFile;
import java.util.List;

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
}
