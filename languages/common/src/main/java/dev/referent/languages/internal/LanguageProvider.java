package dev.referent.languages.internal;

import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.rewriting.Grammar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A language, found by {@link java.util.ServiceLoader}. It is cheap to make: only {@link #bundled},
 * {@link #open} and {@link #segment} may load an analysis model.
 */
public interface LanguageProvider {
  /** The ISO 639 code, by which users and models name the language. */
  String code();

  /** The language's name in messages. */
  default String name() {
    return Locale.forLanguageTag(code()).getDisplayLanguage(Locale.ENGLISH);
  }

  /** The default first. */
  List<Scheme> schemes();

  /**
   * About how many of the sample's words show that it is in this language. Empty where the sample
   * is in some other language, and 0 where it gives no sign.
   */
  OptionalDouble evidence(TextSample sample);

  /** Whether a text that no language claims is read as this one. */
  default boolean isFallback() {
    return false;
  }

  /** The document with its sentences and tokens, as its layout and punctuation show them. */
  default Document segment(Structure structure) {
    return bundled().analyze(structure).document();
  }

  /** The pronoun that these words are, out of context. */
  Optional<Pronoun> pronoun(String words);

  /** The rules of rewriting, for a document that {@code language} has analysed. */
  Grammar grammar(Language language, Structure structure, Analysis analysis);

  /** The language's own features, which the pairwise engine uses beside its general ones. */
  default List<LanguageFeature> features() {
    return List.of();
  }

  /** Which of the pairwise engine's optional features, such as WordNet's, the analysis supports. */
  default Set<String> optionalFeatures() {
    return Set.of();
  }

  /** The bundled analysis model, for a trained model to embed. */
  byte[] bundledAnalysis();

  /** The language by its bundled analysis model, which is loaded on first use and then shared. */
  Language bundled();

  Language open(byte[] analysisModel);
}
