package dev.referent.cli.internal.score;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.evaluation.internal.Evaluation;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.internal.Workbench;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import dev.referent.tasks.internal.TaskOption;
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

  @Option(
      names = "--rewriting",
      description =
          "Score the rewritten text: how many replacements are right, and how many pronouns they cover.")
  boolean wantsRewriting;

  @Option(
      names = "--entities",
      description =
          "Score the types of named entities, the members of groups, and dropped subjects.")
  boolean wantsEntities;

  @Mixin ScoreOptions options = new ScoreOptions();

  @Mixin
  ModelOptions model = new ModelOptions(TaskOption.Group.REWRITING, TaskOption.Group.EVALUATION);

  @Mixin InputOptions input = new InputOptions();

  private int failures;

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forClusters();
    Evaluation evaluation =
        new Evaluation(options.scorer(), wantsErrors, wantsCalibration, wantsEntities);
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      // The error report needs the singletons, and the scorer drops them unless they are to count.
      Task task = setup.task().with(setup.task().options().withSingletons(!wantsRewriting));
      batch.submit(
          Inputs.require(gold, reading, terminal),
          source -> {
            Evaluation.requireGold(source);
            Resolution result = task.resolution(setup.resolver(), source, raw);
            Rewrite rewrite =
                wantsRewriting ? setup.resolver().rewrite(result, task.rewriting()) : null;
            Runnable addition =
                evaluation.measure(
                    source,
                    result,
                    rewrite,
                    span -> Workbench.isName(result, span),
                    label -> Workbench.typeOf(result, label));
            return () -> {
              terminal.warn(source, result.warnings());
              addition.run();
            };
          },
          failure -> failures++);
      batch.finish();
    }
    String report = evaluation.report(gold, options.json);
    if (failures > 0) {
      terminal.warn(
          "the scores leave out " + Printable.count(failures, "document") + " that failed");
    }
    terminal.print(report);
  }
}
