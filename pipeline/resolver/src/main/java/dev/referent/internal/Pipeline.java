package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.EntityAssembler;
import dev.referent.core.internal.result.Projection;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.languages.internal.Languages;
import dev.referent.rewriting.internal.Rewriter;
import dev.referent.structure.internal.Prose;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The workings of {@link dev.referent.Resolver}: each step once, with its result handed on. */
public final class Pipeline implements AutoCloseable {

  // Settling the entities follows the last report of a step.
  private static final double SHARE_OF_THE_STEPS = 0.98;

  private final AtomicInteger threadsAtWork = new AtomicInteger();
  private final int maxChars;
  private volatile @Nullable Models models;

  private record Route(Engine engine, String scheme, List<String> warnings) {}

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
    return atWork(options, crew -> resolve(document, options, crew));
  }

  private Resolution atWork(Options options, Function<Crew, Resolution> work) {
    Crew crew = new Crew(threadsAtWork, options.threads(), new Thousandths(options.progress()));
    threadsAtWork.incrementAndGet();
    try {
      Resolution resolution = work.apply(crew.during(0, SHARE_OF_THE_STEPS));
      crew.report(1, 1);
      return resolution;
    } finally {
      threadsAtWork.decrementAndGet();
    }
  }

  private Resolution resolve(Document document, Options options, Crew crew) {
    Prose prose = prose(document, options);
    Route route = route(prose.text(), options);
    Engine engine = route.engine;
    Structure structure = prose.structure(engine.language());
    Analysis analysis =
        engine.language().analyze(structure, crew.during(0, engine.analysisShare()));
    boolean paper = engine.provenance().recipe().equals(Provenance.PAPER_RECIPE);
    return resolution(
        new Basis(
            engine.language(),
            structure,
            analysis,
            engine.provenance().weights(Provenance.confidenceOf(route.scheme))),
        engine.link(analysis, linkOptions(options, crew.during(engine.analysisShare(), 1))),
        paper ? options.withSingletons(true) : options,
        Stream.concat(prose.warnings().stream(), route.warnings.stream()).toList());
  }

  private static LinkOptions linkOptions(Options options, Crew crew) {
    return new LinkOptions(
        options.threshold(),
        options.radius(),
        KnownNames.of(options.knownEntities()),
        options.constraintsOff(),
        options.explanations(),
        options.narrator(),
        crew);
  }

  private static Resolution resolution(
      Basis basis, Links links, Options options, List<String> warnings) {
    boolean singletons = options.singletons() || options.minMentions().isPresent();
    EntityAssembler assembler = new EntityAssembler(basis.language(), basis.analysis(), links);
    List<Entity> entities = EntitySelection.of(assembler.assemble(singletons), options);
    return Projection.onInput(
        new ResolvedDocument(
            basis.analysis().document(),
            basis.language().code(),
            entities,
            assembler.quotations(entities),
            assembler.dropped(entities),
            warnings,
            links.explanations(),
            // A call that selects entities wants no others back.
            options.types().isEmpty() && options.minMentions().isEmpty()
                ? basis.withLone(assembler.lone())
                : basis));
  }

  public Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    return Rewriter.rewrite(resolution, options);
  }

  /** The user's own clusters as a result, with entities in the order of their first mentions. */
  public Resolution fromClusters(Document document, List<List<Span>> clusters, Options options) {
    return atWork(options, crew -> asGiven(document, new GivenClusters(clusters), options, crew));
  }

  private Resolution asGiven(Document document, GivenClusters given, Options options, Crew crew) {
    Prose prose = prose(document.withMentions(given.mentions()), options);
    Language language =
        Languages.bundled(
            modelsFor(options)
                .fixedLanguage()
                .orElseGet(() -> LanguageGuess.of(prose.text()).readAs()));
    Structure structure = prose.structure(language);
    Analysis analysis = language.analyze(structure, crew);
    return resolution(
        new Basis(language, structure, analysis, Map.of()),
        given.link(language, analysis, linkOptions(options, Crew.ALONE)),
        options.withSingletons(true),
        List.of());
  }

  public List<String> schemes(Options options) {
    return modelsFor(options).schemes();
  }

  /** Of the model for the usual language. Loads that model. */
  public Provenance provenance(Options options) {
    return usualChoice(options).engine().get().provenance();
  }

  /** What every document will be warned of. Loads no model. */
  public List<String> warnings(Options options) {
    return usualChoice(options).warning().stream().toList();
  }

  private Models.Choice usualChoice(Options options) {
    Models open = modelsFor(options);
    return open.engine(open.usualLanguage(), options.scheme().orElse(null));
  }

  @Override
  public void close() {
    Models open = models;
    models = null;
    if (open != null) {
      open.close();
    }
  }

  /** Wrong options and a text over the limit are refused before any work. */
  private Prose prose(Document document, Options options) {
    modelsFor(options);
    requireWithinLimit(document.text());
    return Prose.of(document);
  }

  private Route route(String text, Options options) {
    Models open = modelsFor(options);
    LanguageGuess guess = LanguageGuess.of(text);
    String language = open.fixedLanguage().orElse(guess.readAs());
    Models.Choice choice = open.engine(language, options.scheme().orElse(null));
    Engine engine = choice.engine().get();
    Optional<String> misread = text.isBlank() ? Optional.empty() : guess.warningIfReadAs(language);
    return new Route(
        engine,
        choice.scheme(),
        Stream.concat(misread.stream(), choice.warning().stream()).toList());
  }

  private Models modelsFor(Options options) {
    Models open = models;
    if (open == null) {
      throw new IllegalStateException("the resolver is closed");
    }
    open = open.choosing(options);
    options.scheme().ifPresent(open::requireScheme);
    if (open.takesRadius() && options.threshold().isPresent()) {
      throw new SettingException(
          Setting.THRESHOLD,
          "the clustering engine has no probabilities, so it takes a radius and no threshold");
    }
    if (!open.takesRadius() && options.radius().isPresent()) {
      throw new SettingException(
          Setting.RADIUS, "only the clustering engine takes a radius; this one takes a threshold");
    }
    return open;
  }

  public void requireWithinLimit(String text) {
    int characters = text.codePointCount(0, text.length());
    if (characters > maxChars) {
      throw new ReferentException(
          Setting.MAX_CHARS,
          "the document has " + characters + " characters, over the size limit of " + maxChars);
    }
  }
}
