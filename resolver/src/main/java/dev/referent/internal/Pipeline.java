package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.ResolvedDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workings of {@link dev.referent.Resolver}, with the extras that the command line needs. */
public final class Pipeline implements AutoCloseable {

  private final int maxChars;
  private volatile @Nullable Models models;

  private record Route(Engine engine, ResolveOptions options, Optional<String> warning) {}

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
    if (route.warning.isEmpty()) {
      return result;
    }
    return new ResolvedDocument(
        result.document(),
        result.language(),
        result.entities(),
        Stream.concat(route.warning.stream(), result.warnings().stream()).toList());
  }

  /**
   * Throws {@link IllegalArgumentException} for options that no document could be resolved with.
   */
  public void requireValid(Options options) {
    modelsFor(options);
  }

  /** The decisions behind {@link #resolve} for the same arguments. */
  public List<Explanation> explain(Document document, Options options) {
    Route route = route(document, options);
    return route.engine.explain(document, route.options);
  }

  /** What {@link #resolve} would warn of about the document's language. */
  public Optional<String> languageWarning(Document document, Options options) {
    return route(document, options).warning;
  }

  /** Of the model for the fixed language, else for English. Loads that model. */
  public Provenance provenance(Options options) {
    Models open = modelsFor(options);
    String language = open.fixedLanguage().orElse(LanguageGuess.ENGLISH.readAs());
    return open.engine(language, options.scheme().orElse(null)).provenance();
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
    models = null;
  }

  private Route route(Document document, Options options) {
    Models open = modelsFor(options);
    requireWithinLimit(document.text());
    LanguageGuess guess = LanguageGuess.of(document.text());
    String language = open.fixedLanguage().orElse(guess.readAs());
    Engine engine = open.engine(language, options.scheme().orElse(null));
    return new Route(
        engine,
        new ResolveOptions(
            keepsSingletons(options, engine.provenance()), options.threshold(), options.radius()),
        document.text().isBlank() ? Optional.empty() : guess.warningIfReadAs(language));
  }

  private Models modelsFor(Options options) {
    Models open = models;
    if (open == null) {
      throw new IllegalStateException("the resolver is closed");
    }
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

  private void requireWithinLimit(String text) {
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
