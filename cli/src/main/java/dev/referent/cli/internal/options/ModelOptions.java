package dev.referent.cli.internal.options;

import dev.referent.Options;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.Document;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.internal.Pipeline;
import dev.referent.internal.Settings;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a model and say what it is shown. */
public final class ModelOptions {
  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "auto (default; for each document), en or zh.")
  String language = Settings.AUTO;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "pairwise (default), or clustering for Chinese.")
  @Nullable String engine;

  @Option(
      names = "--scheme",
      paramLabel = "NAME",
      description = "What counts as a mention in English: gum (default), ontonotes or litbank.")
  @Nullable String scheme;

  @Option(
      names = "--model",
      paramLabel = "PATH",
      description =
          "A trained model in place of the bundled one. It fixes engine, language and scheme.")
  @Nullable Path model;

  @Option(
      names = "--recipe",
      paramLabel = "NAME",
      description =
          "default, or paper for a paper's system to the letter. In English that needs --model.")
  @Nullable Recipe recipe;

  @Option(
      names = "--threshold",
      paramLabel = "P",
      description = "The least probability of a link, from 0 to 1. Default: the model's own.")
  @Nullable Double threshold;

  @Option(
      names = "--radius",
      paramLabel = "R",
      description = "The clustering engine's r: a larger one gives looser entities. Default: 1.")
  @Nullable Double radius;

  @Option(
      names = "--given-mentions",
      description = "Only group the input's mentions, or else the spans of its clusters.")
  boolean givenMentions;

  @Option(names = "--ignore-speakers", description = "Hide the input's speakers from the model.")
  boolean ignoreSpeakers;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many documents to work on at once. Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  public int threads() {
    Words.requireAtLeast(1, threads, "--threads");
    return threads;
  }

  public Options callOptions(boolean singletons) {
    Options options = Options.defaults().withSingletons(singletons);
    try {
      options = radius == null ? options : options.withRadius(radius);
      return threshold == null ? options : options.withThreshold(threshold);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  public Pipeline open(ReadOptions input) {

    Pipeline pipeline;
    try {
      pipeline =
          Pipeline.open(
              new Settings(
                  language, engine, scheme, model, input.maxChars(), recipe == Recipe.PAPER));
      pipeline.requireValid(callOptions(false));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    if (model != null && recipe != null) {
      String own = pipeline.provenance(Options.defaults()).recipe();
      if (!own.equals(Words.of(recipe))) {
        pipeline.close();
        throw new UsageException(
            "the recipe '"
                + Words.of(recipe)
                + "' conflicts with the model "
                + model
                + "; valid value: "
                + own);
      }
    }
    return pipeline;
  }

  /** All that the model sees of a source. With {@code raw}, it finds the tokens itself. */
  public Document shown(SourceDocument source, boolean raw) {
    Document document = raw ? Document.of(source.document().text()) : source.document();
    document = document.withTurns(ignoreSpeakers ? List.of() : source.document().turns());
    if (!givenMentions) {
      return document;
    }
    if (source.mentions() == null && !source.annotated()) {
      throw new ReferentException("--given-mentions needs input with mentions or clusters");
    }
    try {
      return document.withMentions(source.givenMentions());
    } catch (IllegalArgumentException e) {
      throw new ReferentException("a given mention holds no word", e);
    }
  }
}
