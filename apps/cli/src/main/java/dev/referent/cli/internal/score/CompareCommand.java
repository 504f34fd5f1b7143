package dev.referent.cli.internal.score;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.evaluation.internal.Difference;
import dev.referent.evaluation.internal.Metric;
import dev.referent.evaluation.internal.PairedBootstrap;
import dev.referent.evaluation.internal.ScoreJson;
import dev.referent.evaluation.internal.ScoreTables;
import dev.referent.evaluation.internal.Scores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whether two responses differ by more than chance. */
@Command(
    name = "compare",
    description =
        "Give each metric's difference between two responses, with its 95%% interval and p-value, by paired bootstrap over documents.",
    footer = {"%nExample:", "  referent compare gold.conllu old.conllu new.conllu"})
public final class CompareCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "KEY", description = "The gold clusters: a file or folder.")
  Path key = Path.of("");

  @Parameters(index = "1", paramLabel = "A", description = "One system's clusters.")
  Path first = Path.of("");

  @Parameters(index = "2", paramLabel = "B", description = "The other's. Differences are B - A.")
  Path second = Path.of("");

  @Mixin ScoreOptions options = new ScoreOptions();

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "How often to draw. Default: ${DEFAULT-VALUE}.")
  int samples = PairedBootstrap.DEFAULT_SAMPLES;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the draws. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    Usage.requireAtLeast(1, samples, "--samples");
    List<Scores> a = new ArrayList<>();
    List<Scores> b = new ArrayList<>();
    int documents =
        options.score(
            terminal,
            input.forClusters(),
            key,
            List.of(first, second),
            scores -> {
              a.add(scores.get(0));
              b.add(scores.get(1));
            });
    Map<Metric, Difference> differences = new PairedBootstrap(samples, seed).compare(a, b);
    terminal.print(
        options.json
            ? ScoreJson.comparison(differences, options.scorer(), documents) + "\n"
            : ScoreTables.comparison(differences, options.scorer(), documents));
  }
}
