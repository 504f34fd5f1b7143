package dev.referent.internal;

import dev.referent.core.internal.engine.Engine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The models that one resolver may use. */
interface Models {
  /**
   * The engine for a document.
   *
   * @param warning why this is not the engine that would have been the default
   * @param secondOpinionScheme the scheme in which the pairwise engine should check a rewrite
   */
  record Choice(Engine engine, Optional<String> warning, Optional<String> secondOpinionScheme) {}

  /** The language that every document is read as; empty where each document decides. */
  Optional<String> fixedLanguage();

  /**
   * The same models under a call's own settings. Throws {@link IllegalArgumentException} if none
   * fits.
   */
  Models choosing(Optional<String> language, Optional<String> engine);

  /** Throws {@link IllegalArgumentException} for a scheme that there is no model for. */
  void requireScheme(String scheme);

  /** The engine for a language, loaded if need be. A null scheme is the default one. */
  Choice engine(String language, @Nullable String scheme);

  /** Whether a radius decides the links, and not a threshold. */
  boolean takesRadius();

  void close();
}
