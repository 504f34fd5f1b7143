package dev.referent.cli.internal.score;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.Options;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.evaluation.internal.Calibration;
import dev.referent.evaluation.internal.Entities;
import dev.referent.evaluation.internal.ErrorAnalysis;
import dev.referent.evaluation.internal.ScoreTables;
import dev.referent.evaluation.internal.Scores;
import dev.referent.evaluation.internal.TreeHeads;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.internal.Pipeline;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Resolves a labelled corpus and scores the result. */
@Command(
    name = "evaluate",
    description = "Resolve a labelled corpus, and score the result against its clusters.",
    footer = {
      "%nExamples:",
      "  referent evaluate gum/test --ignore-speakers",
      "  referent evaluate litbank/dev --scheme litbank --errors"
    })
public final class EvaluateCommand implements Subcommand {
  @Parameters(paramLabel = "GOLD", description = "The corpus: a file or folder.")
  Path gold = Path.of("");

  @Option(
      names = "--raw",
      description = "Resolve the rebuilt text without its tokens, and compare by characters.")
  boolean raw;

  @Option(
      names = "--errors",
      description = "Group the wrong and missed links by kind, with examples.")
  boolean wantsErrors;

  @Option(
      names = "--calibration",
      description = "Set the links' probabilities against how often they are right.")
  boolean wantsCalibration;

  @Mixin ScoreOptions options = new ScoreOptions();
  @Mixin ModelOptions model = new ModelOptions();
  @Mixin InputOptions input = new InputOptions();

  private final ErrorAnalysis errors = new ErrorAnalysis();
  private final Calibration calibration = new Calibration();
  private Scores total = Scores.ZERO;
  private int documents;
  private int failures;

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forClusters();
    // The error report needs the singletons, and the scorer drops them unless they are to count.
    Options call = model.callOptions(true);
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Pipeline pipeline = model.open(reading)) {
      batch.submit(
          Inputs.require(gold, reading, terminal),
          source -> {
            if (!source.annotated()) {
              throw new ReferentException(FileScoring.NO_GOLD);
            }
            Resolution result = pipeline.resolve(model.shown(source, raw), call);
            Scores scores =
                options.score(
                    source,
                    source.labelled().entities(),
                    Entities.of(result),
                    TreeHeads.inCharacters(source.labelled()));
            return () -> add(terminal, source, result, scores);
          },
          failure -> failures++);
      batch.finish();
    }
    FileScoring.requireAny(documents, gold);
    if (failures > 0) {
      terminal.warn("the scores leave out " + Words.count(failures, "document") + " that failed");
    }
    terminal.print(options.json ? json() : text());
  }

  private void add(Terminal terminal, SourceDocument source, Resolution result, Scores scores) {
    terminal.warn(source, result.warnings());
    total = total.plus(scores);
    documents++;
    if (wantsErrors) {
      errors.add(Printable.line(source.key()), source.labelled().entities(), result);
    }
    if (wantsCalibration) {
      calibration.add(source.labelled().entities(), result);
    }
  }

  private String text() {
    return ScoreTables.scores(total, options.scorer(), documents)
        + (wantsErrors ? "\n" + errors.render() : "")
        + (wantsCalibration ? "\n" + calibration.render() : "");
  }

  private String json() {
    ObjectNode report = ScoreJson.scores(total, options.scorer(), documents);
    if (wantsErrors) {
      report.put("errors", errors.render());
    }
    if (wantsCalibration) {
      report.set("calibration", ScoreJson.calibration(calibration));
    }
    return report + "\n";
  }
}
