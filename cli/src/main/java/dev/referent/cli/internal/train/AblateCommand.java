package dev.referent.cli.internal.train;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Recipe;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.evaluation.internal.ExactDevScorer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The paper's feature study. */
@Command(
    name = "ablate",
    description = {
      "Rerun Bengtson & Roth's feature study (their Table 6), with significance.",
      "Each step is tuned on one half of DEV, and groups the gold mentions of the other."
    },
    footer = {"%nExample:", "  referent ablate gum/train --dev gum/dev --engine pairwise"})
public final class AblateCommand implements Subcommand {
  @Parameters(paramLabel = "TRAIN", description = "The corpus to learn from: a file or folder.")
  Path train = Path.of("");

  @Option(
      names = "--dev",
      paramLabel = "DEV",
      required = true,
      description = "The corpus to split, by the seed.")
  Path dev = Path.of("");

  @Option(names = "--json", description = "Report in JSON, in percent.")
  boolean json;

  @Mixin TrainingOptions training = new TrainingOptions();
  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    Trainer trainer = training.trainer();
    CorpusLoader loader = new CorpusLoader(terminal, input.forClusters(), training.types);
    Corpus learning = loader.load(train, CorpusLoader.UNSTATED);
    Corpus whole = loader.load(dev, CorpusLoader.UNSTATED);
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
            training.language,
            training.scheme,
            Words.of(Recipe.PAPER),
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
