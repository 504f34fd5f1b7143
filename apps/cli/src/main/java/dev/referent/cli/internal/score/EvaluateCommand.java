package dev.referent.cli.internal.score;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.MentionKind;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.evaluation.internal.Calibration;
import dev.referent.evaluation.internal.Entities;
import dev.referent.evaluation.internal.ErrorAnalysis;
import dev.referent.evaluation.internal.GapScores;
import dev.referent.evaluation.internal.RewriteScores;
import dev.referent.evaluation.internal.ScoreTables;
import dev.referent.evaluation.internal.Scores;
import dev.referent.evaluation.internal.TreeHeads;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.gap.GapExample;
import dev.referent.internal.Workbench;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import dev.referent.tasks.internal.TaskOption;
import java.nio.file.Path;
import java.util.Locale;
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
          "Score the rewritten text: how many replacements are right, and how many pronouns with a name get it.")
  boolean wantsRewriting;

  @Mixin ScoreOptions options = new ScoreOptions();
  @Mixin ModelOptions model = new ModelOptions(TaskOption.Group.REWRITING);
  @Mixin InputOptions input = new InputOptions();

  private final ErrorAnalysis errors = new ErrorAnalysis();
  private final Calibration calibration = new Calibration();
  private final GapScores gap = new GapScores();
  private boolean anyGap;
  private RewriteScores rewrites = RewriteScores.ZERO;
  private Scores total = Scores.ZERO;
  private int documents;
  private int failures;

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forClusters();
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      // The error report needs the singletons, and the scorer drops them unless they are to count.
      Task task = setup.task().with(setup.task().options().withSingletons(!wantsRewriting));
      batch.submit(
          Inputs.require(gold, reading, terminal),
          source -> {
            if (!source.annotated()) {
              throw new ReferentException(FileScoring.NO_GOLD);
            }
            Resolution result = task.resolution(setup.resolver(), source, raw);
            RewriteScores rewritten =
                wantsRewriting
                    ? score(source, setup.resolver().rewrite(result, task.rewriting()))
                    : RewriteScores.ZERO;
            Scores scores =
                options.score(
                    source,
                    source.labelled().entities(),
                    Entities.of(result),
                    TreeHeads.inCharacters(source.labelled()));
            return () -> {
              add(terminal, source, result, scores);
              rewrites = rewrites.plus(rewritten);
            };
          },
          failure -> failures++);
      batch.finish();
    }
    FileScoring.requireAny(documents, gold);
    if (failures > 0) {
      terminal.warn("the scores leave out " + Words.count(failures, "document") + " that failed");
    }
    if (anyGap) {
      terminal.print(options.json ? ScoreJson.named(gap.scores(), documents) + "\n" : gapText());
    } else {
      terminal.print(options.json ? json() : text());
    }
  }

  /** Where the corpus does not say which mentions are names, the tagger does. */
  private static RewriteScores score(SourceDocument source, Rewrite rewrite) {

    return RewriteScores.of(
        source.labelled().entities(),
        (RewrittenDocument) rewrite,
        mention ->
            mention.kind() != null
                ? mention.kind() == MentionKind.NAME
                : Workbench.isName(rewrite.resolution(), mention.span()));
  }

  private void add(Terminal terminal, SourceDocument source, Resolution result, Scores scores) {
    terminal.warn(source, result.warnings());
    total = total.plus(scores);
    documents++;
    if (source.layout() instanceof GapExample example) {
      anyGap = true;
      example
          .names()
          .forEach(
              name ->
                  gap.add(
                      result, example.pronoun(), example.feminine(), name.span(), name.meant()));
    }
    if (wantsErrors) {
      errors.add(Printable.line(source.key()), source.labelled().entities(), result);
    }
    if (wantsCalibration) {
      calibration.add(source.labelled().entities(), result);
    }
  }

  /** GAP marks three spans of a text, so the other metrics would mean nothing. */
  private String gapText() {
    StringBuilder table =
        new StringBuilder(
            "GAP, "
                + Words.count(documents, "pronoun")
                + "\n\n           Recall Precision     F1\n");
    gap.scores()
        .forEach(
            (name, score) ->
                table.append(
                    String.format(
                        Locale.ROOT,
                        "%-10s %6.2f %9.2f %6.2f\n",
                        name,
                        score.recall(),
                        score.precision(),
                        score.f1())));
    return table.toString();
  }

  private String text() {
    return ScoreTables.scores(total, options.scorer(), documents)
        + (wantsRewriting
            ? String.format(
                Locale.ROOT,
                "\nRewriting: %.2f%% of %d replacements are right; %.2f%% of %d pronouns with a name are replaced.\n",
                rewrites.score().precision(),
                rewrites.replaced(),
                rewrites.score().recall(),
                rewrites.nameable())
            : "")
        + (wantsErrors ? "\n" + errors.render() : "")
        + (wantsCalibration ? "\n" + calibration.render() : "");
  }

  private String json() {
    ObjectNode report = ScoreJson.scores(total, options.scorer(), documents);
    if (wantsRewriting) {
      report
          .putObject("rewriting")
          .put("precision", rewrites.score().precision())
          .put("coverage", rewrites.score().recall())
          .put("replacements", rewrites.replaced())
          .put("nameable_pronouns", rewrites.nameable());
    }
    if (wantsErrors) {
      report.put("errors", errors.render());
    }
    if (wantsCalibration) {
      report.set("calibration", ScoreJson.calibration(calibration));
    }
    return report + "\n";
  }
}
