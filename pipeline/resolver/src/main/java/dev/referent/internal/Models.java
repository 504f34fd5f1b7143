package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.internal.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The models that one resolver may use. */
interface Models {
  /**
   * The engine for a document, which is not loaded until it is asked for.
   *
   * @param warning why this is not the engine that would have been the default
   */
  record Choice(Supplier<Engine> engine, String scheme, Optional<String> warning) {}

  /** The language that every document is read as; empty where each document decides. */
  Optional<String> fixedLanguage();

  /** The fixed language, or else the first that there is a model for. */
  String usualLanguage();

  /**
   * The same models under a call's own settings. Throws {@link IllegalArgumentException} if none
   * fits.
   */
  Models choosing(Options call);

  /** Those that there is a model for. */
  List<String> schemes();

  /** Throws {@link IllegalArgumentException} for any other scheme. */
  void requireScheme(String scheme);

  /** The engine for a language. A null scheme is the default one. */
  Choice engine(String language, @Nullable String scheme);

  /** Whether a radius decides the links, and not a threshold. */
  boolean takesRadius();

  void close();
}
