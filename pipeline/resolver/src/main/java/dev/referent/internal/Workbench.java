package dev.referent.internal;

import dev.referent.core.Document;
import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.languages.internal.Languages;
import dev.referent.rewriting.internal.ConfidenceFit;
import dev.referent.rewriting.internal.Rewriter;
import dev.referent.structure.internal.Prose;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * All that the commands for corpora and models use beyond {@link dev.referent.Resolver}: training,
 * ablation, evaluation and conversion. An unknown name throws {@link IllegalArgumentException} or
 * {@link UsageException}, with the valid values.
 */
public final class Workbench {
  private Workbench() {}

  /** The codes of the installed languages. */
  public static List<String> languages() {
    return Languages.codes();
  }

  /** The language that most of the documents seem to be in. */
  public static String languageOf(List<Document> documents) {
    List<String> guesses =
        documents.stream().map(each -> LanguageGuess.of(each.text()).readAs()).toList();
    return Collections.max(
        languages(), Comparator.comparingInt(code -> Collections.frequency(guesses, code)));
  }

  public static String defaultScheme(String engine, String language) {
    List<String> bundled = engine(engine).bundledSchemes(language);
    return (bundled.isEmpty() ? Languages.schemes(language) : bundled).get(0);
  }

  /** The way to an engine's trainer and studies. */
  public static EngineProvider engine(String name) {
    return Engines.installed().named(name);
  }

  public static Optional<ModelFile> bundledModel(String engine, String scheme) {
    EngineProvider provider = engine(engine);
    return languages().stream()
        .filter(language -> provider.bundledSchemes(language).contains(scheme))
        .findFirst()
        .map(language -> provider.bundledModel(language, scheme));
  }

  /** Where each bundled model came from. */
  public static List<Provenance> bundledModels() {
    List<Provenance> models = new ArrayList<>();
    for (EngineProvider engine : Engines.installed().all()) {
      for (String language : languages()) {
        List<String> sizes = engine.bundledSizes(language);
        for (String size : sizes.isEmpty() ? List.of("") : sizes) {
          engine.bundledSchemes(language).stream()
              .limit(engine.bundlesSchemesTogether() ? 1 : Long.MAX_VALUE)
              .forEach(
                  scheme -> models.add(engine.bundledModel(language, scheme, size).provenance()));
        }
        engine.bundledSchemes(language).stream()
            .flatMap(scheme -> engine.bundledPaperSystem(language, scheme).stream())
            .forEach(system -> models.add(system.get().provenance()));
      }
    }
    return models;
  }

  /** The document with the sentences and tokens that resolving would give it. */
  public static Document segment(Document document) {
    return LanguageGuess.of(document.text()).language().segment(Structures.of(document));
  }

  /** A document's prose, and the way to it from a span of the document. */
  public record ProseReading(Reading reading, UnaryOperator<Span> inProse) {}

  /**
   * What the neural engine would read, for its trainer; if noisy, with the errors of unseen text.
   */
  public static ProseReading read(String language, Document document, boolean noisy) {
    Language reader = Languages.bundled(language);
    Structure structure = Prose.of(document).structure(reader);
    Analysis analysis =
        noisy
            ? reader.analyzeWithNoise(structure, document.text().hashCode())
            : reader.analyze(structure);
    return new ProseReading(Reading.of(reader, analysis), structure.origin().offsets()::fromSource);
  }

  /** For each pronoun that has a name to copy, the signs that its confidence is made from. */
  public static Map<Span, double[]> signsOfConfidence(Resolution resolution) {
    return Rewriter.signs(resolution);
  }

  /** The weight of each sign, from cases where the name was right and where it was wrong. */
  public static Map<String, Double> fitConfidence(List<double[]> right, List<double[]> wrong) {
    return ConfidenceFit.of(right, wrong);
  }

  /** The type that a corpus's label stands for, in the language of a result. */
  public static Optional<EntityType> typeOf(Resolution resolution, String label) {
    return ResolvedDocument.Basis.of(resolution).language().typeOf(label);
  }

  /** Whether a span would be a name by the analysis that the resolution was made from. */
  public static boolean isName(Resolution resolution, Span span) {
    ResolvedDocument.Basis basis = ResolvedDocument.Basis.of(resolution);
    Span inProse = basis.structure().origin().offsets().fromSource(span);
    return basis.analysis().firstTokenOf(inProse) <= basis.analysis().lastTokenOf(inProse)
        && basis.language().describe(basis.analysis(), GivenMention.of(inProse)).isName();
  }
}
