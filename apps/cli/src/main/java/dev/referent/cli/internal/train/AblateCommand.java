package dev.referent.cli.internal.train;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.engine.EngineProvider;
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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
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
    Corpus whole = loader.load(dev, CorpusLoader.UNSTATED, input.list(training.devDocs));
    loader.finish();
    if (whole.documents().size() < 2) {
      throw new ReferentException(dev + ": needs two documents or more, to be split in half");
    }
    List<LabelledDocument> shuffled = new ArrayList<>(whole.documents());
    Collections.shuffle(shuffled, new Random(training.seed));
    int half = shuffled.size() / 2;
    List<LabelledDocument> heldOut = List.copyOf(shuffled.subList(half, shuffled.size()));
    TrainingJob job =
        new TrainingJob(
            training.languageOf(learning),
            training.schemeOf(learning),
            Provenance.PAPER_RECIPE,
            learning,
            new Corpus(whole.name(), whole.licence(), List.copyOf(shuffled.subList(0, half))),
            List.of(),
            List.copyOf(training.features),
            false,
            training.rounds(),
            training.seed,
            new ExactDevScorer(),
            new ProgressLines(terminal));
    AblationTable table = AblationTable.of(trainer.ablate(job, heldOut), heldOut, job);
    terminal.print(json ? table.json() : table.text());
  }
}
