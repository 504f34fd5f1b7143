package dev.referent.cli.internal.options;

import dev.referent.Options;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.RewriteOptions;
import dev.referent.formats.internal.NamesFile;
import dev.referent.internal.Pipeline;
import dev.referent.internal.Settings;
import dev.referent.tasks.internal.EntityFilter;
import dev.referent.tasks.internal.Task;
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
      description = "neural (default), pairwise, or clustering for Chinese.")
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
      names = "--names",
      paramLabel = "FILE",
      description =
          "Your own entities: on each line a name and its aliases, separated by | or tabs; or CSV or JSON.")
  @Nullable Path names;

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

  public Task task(boolean singletons) {
    Options options =
        Words.asUsage(
            () -> {
              Options chosen =
                  Options.defaults()
                      .withSingletons(singletons)
                      .withKnownEntities(names == null ? List.of() : NamesFile.read(names));
              chosen = radius == null ? chosen : chosen.withRadius(radius);
              return threshold == null ? chosen : chosen.withThreshold(threshold);
            });
    return new Task(
        options, RewriteOptions.defaults(), EntityFilter.ALL, givenMentions, false, ignoreSpeakers);
  }

  public Pipeline open(int maxChars, Task task) {
    return Words.asUsage(
        () -> {
          Pipeline opened =
              Pipeline.open(
                  new Settings(
                      language,
                      engine,
                      scheme,
                      model,
                      maxChars,
                      recipe == null ? null : Words.of(recipe)));
          opened.requireValid(task.options());
          return opened;
        });
  }
}
