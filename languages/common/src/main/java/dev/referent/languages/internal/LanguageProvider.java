package dev.referent.languages.internal;

import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.languages.internal.rewriting.Grammar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A language, found by {@link java.util.ServiceLoader}. It is cheap to make, and loads its analysis
 * model only when that is needed.
 */
public abstract class LanguageProvider {
  private final String code;
  private final List<Scheme> schemes;
  private @Nullable Language bundled;

  protected LanguageProvider(String code, List<Scheme> schemes) {
    this.code = code;
    this.schemes = schemes;
  }

  /** The ISO 639 code, by which users and models name the language. */
  public final String code() {
    return code;
  }

  /** The language's name in messages. */
  public String name() {
    return Locale.forLanguageTag(code()).getDisplayLanguage(Locale.ENGLISH);
  }

  /** The default first. */
  public final List<Scheme> schemes() {
    return schemes;
  }

  /**
   * About how many of the sample's words show that it is in this language. Empty where the sample
   * is in some other language, and 0 where it gives no sign.
   */
  public abstract OptionalDouble evidence(TextSample sample);

  /** Whether a text that no language claims is read as this one. */
  public boolean isFallback() {
    return false;
  }

  /** The document with its sentences and tokens, as its layout and punctuation show them. */
  public Document segment(Structure structure) {
    return bundled().analyze(structure).document();
  }

  /** The pronoun that these words are, out of context. */
  public abstract Optional<Pronoun> pronoun(String words);

  /** The rules of rewriting, for a document that {@code language} has analysed. */
  public abstract Grammar grammar(Language language, Structure structure, Analysis analysis);

  /** The language's own features, which the pairwise engine uses beside its general ones. */
  public List<LanguageFeature> features() {
    return List.of();
  }

  /** Which of the pairwise engine's optional features, such as WordNet's, the analysis supports. */
  public Set<String> optionalFeatures() {
    return Set.of();
  }

  /** The content of the analysis model that lies beside the provider's class. */
  public byte[] bundledAnalysis() {
    return ModelFile.readResource(getClass(), "analysis.model").payload();
  }

  /** The language by its bundled analysis model, which is loaded on first use and then shared. */
  public final synchronized Language bundled() {
    if (bundled == null) {
      bundled = open(bundledAnalysis());
    }
    return bundled;
  }

  public abstract Language open(byte[] analysisModel);
}
