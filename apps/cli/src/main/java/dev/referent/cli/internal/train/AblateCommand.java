package dev.referent.cli.internal.train;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.Provenance;
import dev.referent.evaluation.internal.AblationTable;
import dev.referent.evaluation.internal.ExactDevScorer;
import dev.referent.evaluation.internal.StudyTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The papers' experiments. */
@Command(
    name = "ablate",
    description = {
      "Rerun a paper's experiments, with significance.",
      "pairwise: Bengtson & Roth's Table 6. Each step is tuned on one half of DEV, and groups the gold mentions of the other.",
      "clustering: Wang & Ngai's Tables 1, 3 and 4, on the one corpus TRAIN."
    },
    footer = {
      "%nExamples:",
      "  referent ablate gum/train --dev gum/dev --engine pairwise",
      "  referent ablate chinese/dev.jsonl --engine clustering"
    })
public final class AblateCommand implements Subcommand {
  @Parameters(paramLabel = "TRAIN", description = "The corpus to learn from: a file or folder.")
  Path train = Path.of("");

  @Option(
      names = "--dev",
      paramLabel = "DEV",
      description = "For pairwise: the corpus to split, by the seed.")
  @Nullable Path dev;

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "For pairwise: pool TRAIN and DEV, and cross-validate over N folds, 3 or more.")
  @Nullable Integer folds;

  @Option(names = "--json", description = "Report in JSON, in percent.")
  boolean json;

  @Mixin TrainingOptions training = new TrainingOptions();
  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    EngineProvider provider = training.provider();
    Optional<CorpusStudy> study = provider.study();
    if (study.isPresent() == (dev != null)) {
      throw new UsageException(
          "the "
              + provider.name()
              + " engine's study "
              + (dev == null ? "needs --dev DEV" : "takes one corpus, and no --dev"));
    }
    if (folds != null) {
      if (dev == null) {
        throw new UsageException(
            "the " + provider.name() + " engine's study trains nothing, so it takes no --folds");
      }
      Usage.requireAtLeast(Split.FEWEST_FOLDS, folds, "--folds");
    }
    CorpusLoader loader = new CorpusLoader(terminal, input.forClusters(), training.types);
    if (dev != null) {
      studyFeatures(terminal, provider.trainer(), loader, dev);
      return;
    }
    Corpus corpus = loader.load(train, CorpusLoader.UNSTATED);
    if (provider.bundledSchemes(training.languageOf(corpus)).isEmpty()) {
      throw new UsageException(
          "the clustering engine is for Chinese, and this corpus does not seem to be; --lang zh overrides that");
    }
    StudyTables tables =
        StudyTables.of(
            study.orElseThrow().run(corpus.documents(), training.features), corpus.documents());
    terminal.print(json ? tables.json() : tables.text());
  }

  private void studyFeatures(Terminal terminal, Trainer trainer, CorpusLoader loader, Path dev) {
    Corpus learning = loader.load(train, CorpusLoader.UNSTATED);
    Corpus tuning = loader.load(dev, CorpusLoader.UNSTATED, input.list(training.devDocs));
    loader.finish();
    List<Split> splits = splits(learning, tuning, dev);
    String language = training.languageOf(learning);
    Progress progress = new ProgressLines(terminal);
    List<AblationTable.Run> runs = new ArrayList<>();
    for (Split split : splits) {
      if (splits.size() > 1) {
        terminal.printAside("fold " + (runs.size() + 1) + "/" + splits.size() + "\n");
      }
      TrainingJob job =
          new TrainingJob(
              language,
              training.schemeOf(learning),
              Provenance.PAPER_RECIPE,
              new Corpus(learning.name(), learning.licence(), split.learning()),
              new Corpus(tuning.name(), tuning.licence(), split.tuning()),
              List.of(),
              List.of(),
              List.copyOf(training.features),
              false,
              training.rounds(),
              training.seed,
              new ExactDevScorer(),
              progress);
      runs.add(
          new AblationTable.Run(
              trainer.ablate(job, split.heldOut()), split.heldOut(), split.tuning().size()));
    }
    AblationTable table = AblationTable.of(runs, training.seed);
    terminal.print(json ? table.json() : table.text());
  }

  private List<Split> splits(Corpus learning, Corpus tuning, Path dev) {
    if (folds == null) {
      if (tuning.documents().size() < 2) {
        throw new ReferentException(dev + ": needs two documents or more, to be split in half");
      }
      return List.of(Split.halvingDev(learning.documents(), tuning.documents(), training.seed));
    }
    List<LabelledDocument> pooled = new ArrayList<>(learning.documents());
    pooled.addAll(tuning.documents());
    if (pooled.size() < folds) {
      throw new UsageException(
          "--folds is " + folds + ", and there are only " + pooled.size() + " documents");
    }
    return Split.crossValidating(pooled, folds, training.seed);
  }
}
