package dev.referent.cli.internal.score;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.evaluation.internal.ScoreJson;
import dev.referent.evaluation.internal.ScoreTables;
import dev.referent.evaluation.internal.Scores;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A response's metrics. */
@Command(
    name = "score",
    description =
        "Score a response against a key: MUC, B-cubed, CEAF, BLANC, LEA, mentions and the CoNLL mean.",
    footer = {"%nExample:", "  referent score gold.conll system.conll --singletons --json"})
public final class ScoreCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "KEY", description = "The gold clusters: a file or folder.")
  Path key = Path.of("");

  @Parameters(index = "1", paramLabel = "RESPONSE", description = "The system's clusters.")
  Path response = Path.of("");

  @Mixin ScoreOptions options = new ScoreOptions();
  @Mixin InputOptions input = new InputOptions();

  private Scores total = Scores.ZERO;

  @Override
  public void run(Terminal terminal) {
    int documents =
        options.score(
            terminal,
            input.forClusters(),
            key,
            List.of(response),
            scores -> total = total.plus(scores.get(0)));
    terminal.print(
        options.json
            ? ScoreJson.scores(total, options.scorer(), documents) + "\n"
            : ScoreTables.scores(total, options.scorer(), documents));
  }
}
