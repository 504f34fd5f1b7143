package dev.referent.cli.internal.train;

import dev.referent.cli.internal.shell.Words;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.internal.Engines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that train and ablate share. */
final class TrainingOptions {
  @Option(names = "--engine", paramLabel = "NAME", description = "pairwise (default).")
  @Nullable String engine;

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The corpus's language: en (default).")
  String language = "en";

  @Option(
      names = "--scheme",
      paramLabel = "LABEL",
      description = "A label for what the corpus counts as a mention. Default: ${DEFAULT-VALUE}.")
  String scheme = "gum";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed and input give the same result. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "The most passes over the corpus. Default: the recipe's own.")
  @Nullable Integer rounds;

  @Option(
      names = "--types",
      paramLabel = "DIR",
      description = "A folder of LitBank's .ann files, for entity types and kinds of mention.")
  @Nullable Path types;

  @Option(
      names = "--features",
      paramLabel = "+NAME,-NAME",
      parameterConsumer = FeatureChanges.class,
      description = "Features to add to the recipe's, or to remove.")
  List<String> features = new ArrayList<>();

  /** Checks these flags, and finds the trainer that they name. */
  Trainer trainer() {
    if (!language.equals("en")) {
      throw new UsageException("unknown language '" + language + "'; valid value: en");
    }
    Words.requireAtLeast(1, rounds().orElse(1), "--rounds");
    Engines engines = Engines.installed();
    EngineProvider provider;
    try {
      provider = engine == null ? engines.all().get(0) : engines.named(engine);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    Trainer trainer = provider.trainer();
    FeatureChanges.requireKnown(features, trainer.featureNames());
    return trainer;
  }

  OptionalInt rounds() {
    return rounds == null ? OptionalInt.empty() : OptionalInt.of(rounds);
  }
}
