package dev.referent.cli.internal.train;

import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.internal.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that train and ablate share. */
final class TrainingOptions {
  private static final String AUTO = "auto";

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "pairwise (default), or clustering for Chinese.")
  String engine = "pairwise";

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      description = "The corpus's language: auto (default), en or zh.")
  String language = AUTO;

  @Option(
      names = "--scheme",
      paramLabel = "LABEL",
      description =
          "A label for what the corpus counts as a mention. Default: gum; for Chinese general, or wang-ngai with the clustering engine.")
  @Nullable String scheme;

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
      names = "--dev-docs",
      paramLabel = "LIST",
      description = "Like --docs, which selects from TRAIN, but for DEV.")
  @Nullable Path devDocs;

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

  /** Checks these flags, and finds the engine that they name. */
  EngineProvider provider() {
    if (!language.equals(AUTO) && !Workbench.languages().contains(language)) {
      throw new UsageException(
          "unknown language '"
              + language
              + "'; valid values: auto, "
              + String.join(", ", Workbench.languages()));
    }
    Usage.requireAtLeast(1, rounds().orElse(1), "--rounds");
    EngineProvider provider = Usage.check(() -> Workbench.engine(engine));
    FeatureChanges.requireKnown(features, provider.trainer().featureNames());
    return provider;
  }

  /** The stated language, or else that of most of the documents. */
  String languageOf(Corpus corpus) {
    if (!language.equals(AUTO)) {
      return language;
    }
    return Workbench.languageOf(
        corpus.documents().stream().map(LabelledDocument::document).toList());
  }

  String schemeOf(Corpus corpus) {
    return scheme != null ? scheme : Workbench.defaultScheme(engine, languageOf(corpus));
  }

  OptionalInt rounds() {
    return rounds == null ? OptionalInt.empty() : OptionalInt.of(rounds);
  }
}
