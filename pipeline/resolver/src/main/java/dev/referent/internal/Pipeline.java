package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.known.KnownNames;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.Resolutions;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.languages.internal.Languages;
import dev.referent.rewriting.internal.Rewriter;
import dev.referent.rewriting.internal.SecondOpinion;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workings of {@link dev.referent.Resolver}, with the extras that the command line needs. */
public final class Pipeline implements AutoCloseable {

  private final int maxChars;
  private volatile @Nullable Models models;

  private record Route(
      Engine engine,
      ResolveOptions options,
      List<String> warnings,
      Optional<String> secondOpinionScheme) {}

  Pipeline(Settings settings, Engines engines) {
    maxChars = settings.maxChars();
    Path model = settings.model();
    models =
        model == null
            ? new BundledModels(settings, engines)
            : new UserModel(model, settings, engines);
  }

  /** Fails as {@link dev.referent.Resolver.Builder#build()} does. */
  public static Pipeline open(Settings settings) {
    return new Pipeline(settings, Engines.installed());
  }

  public Resolution resolve(Document document, Options options) {
    Route route = route(document, options);
    Resolution result = route.engine.resolve(document, route.options);

    return new ResolvedDocument(
        result.document(),
        result.language(),
        result.entities(),
        Stream.concat(route.warnings.stream(), result.warnings().stream()).toList(),
        route.secondOpinionScheme);
  }

  public Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    Language language = Languages.bundled(resolution.language());
    return Rewriter.rewrite(
        language,
        language.analyze(resolution.document()),
        resolution,
        secondOpinion(resolution),
        options);
  }

  private SecondOpinion secondOpinion(Resolution resolution) {
    Options pairwise =
        Options.defaults().withLanguage(resolution.language()).withEngine("pairwise");
    return ResolvedDocument.secondOpinionScheme(resolution)
        .filter(scheme -> hasScheme(pairwise, scheme))
        .map(
            scheme ->
                new SecondOpinion(resolve(resolution.document(), pairwise.withScheme(scheme))))
        .orElse(SecondOpinion.NONE);
  }

  /** The user's own clusters as a result, with entities in the order of their first mentions. */
  public Resolution fromClusters(Document document, List<List<Span>> clusters, Options options) {
    requireWithinLimit(document.text());
    Language language =
        Languages.bundled(
            modelsFor(options)
                .fixedLanguage()
                .orElseGet(() -> LanguageGuess.of(document.text()).readAs()));
    return Resolutions.ofClusters(
        language, document, clusters, KnownNames.of(options.knownEntities()));
  }

  /**
   * Throws {@link IllegalArgumentException} for options that no document could be resolved with.
   */
  public void requireValid(Options options) {
    modelsFor(options);
  }

  public boolean hasScheme(Options options, String scheme) {
    try {
      modelsFor(options.withScheme(scheme));
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** The decisions behind {@link #resolve} for the same arguments. */
  public List<Explanation> explain(Document document, Options options) {
    Route route = route(document, options);
    return route.engine.explain(document, route.options);
  }

  /** What {@link #resolve} would warn of about the document's language and its engine. */
  public List<String> warnings(Document document, Options options) {
    return route(document, options).warnings;
  }

  /** Of the model for the fixed language, else for English. Loads that model. */
  public Provenance provenance(Options options) {
    Models open = modelsFor(options);
    String language = open.fixedLanguage().orElse(LanguageGuess.ENGLISH.readAs());
    return open.engine(language, options.scheme().orElse(null)).engine().provenance();
  }

  /** Whether results hold entities of one mention, so that scoring should count them. */
  public boolean keepsSingletons(Options options) {
    return keepsSingletons(options, provenance(options));
  }

  private static boolean keepsSingletons(Options options, Provenance model) {
    return options.singletons() || model.recipe().equals(Provenance.PAPER_RECIPE);
  }

  @Override
  public void close() {
    Models open = models;
    models = null;
    if (open != null) {
      open.close();
    }
  }

  private Route route(Document document, Options options) {
    Models open = modelsFor(options);
    requireWithinLimit(document.text());
    LanguageGuess guess = LanguageGuess.of(document.text());
    String language = open.fixedLanguage().orElse(guess.readAs());
    Models.Choice choice = open.engine(language, options.scheme().orElse(null));
    Engine engine = choice.engine();
    Optional<String> misread =
        document.text().isBlank() ? Optional.empty() : guess.warningIfReadAs(language);
    return new Route(
        engine,
        new ResolveOptions(
            keepsSingletons(options, engine.provenance()),
            options.threshold(),
            options.radius(),
            KnownNames.of(options.knownEntities())),
        Stream.concat(misread.stream(), choice.warning().stream()).toList(),
        choice.secondOpinionScheme());
  }

  private Models modelsFor(Options options) {
    Models open = models;
    if (open == null) {
      throw new IllegalStateException("the resolver is closed");
    }
    open = open.choosing(options.language(), options.engine());
    options.scheme().ifPresent(open::requireScheme);
    if (open.takesRadius() && options.threshold().isPresent()) {
      throw new IllegalArgumentException(
          "the clustering engine has no probabilities, so it takes a radius and no threshold");
    }
    if (!open.takesRadius() && options.radius().isPresent()) {
      throw new IllegalArgumentException(
          "only the clustering engine takes a radius; this one takes a threshold");
    }
    return open;
  }

  public void requireWithinLimit(String text) {
    int characters = text.codePointCount(0, text.length());
    if (characters > maxChars) {
      throw new ReferentException(
          "the document has "
              + characters
              + " characters, over the limit of "
              + maxChars
              + "; raise the limit with --max-chars (in Java, maxChars)");
    }
  }
}
