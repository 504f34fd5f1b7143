package dev.referent.cli.internal.score;

import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.evaluation.internal.FileScoring;
import dev.referent.evaluation.internal.Match;
import dev.referent.evaluation.internal.Scorer;
import dev.referent.evaluation.internal.Scores;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.ReadOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The flags that say how to score, and how to report it. */
final class ScoreOptions {
  @Option(
      names = "--match",
      paramLabel = "RULE",
      description =
          "When two mentions are the same: exact (default), head, or aligned (Bengtson & Roth's lenient rule).")
  Match match = Match.EXACT;

  @Option(names = "--singletons", description = "Count entities of one mention.")
  boolean singletons;

  @Option(names = "--json", description = "Report in JSON, in percent.")
  boolean json;

  Scorer scorer() {
    return new Scorer(match, singletons);
  }

  /** As {@link FileScoring#score}, for paths on the command line. */
  int score(
      Terminal terminal,
      ReadOptions reading,
      Path key,
      List<Path> responses,
      Consumer<List<Scores>> results) {
    Function<Path, FileScoring.Side> open =
        path ->
            new FileScoring.Side(
                path,
                new DocumentCursor(
                    Inputs.require(path, reading, terminal), terminal.in(), reading));
    return new FileScoring(scorer(), terminal::warn, terminal::fail)
        .score(open.apply(key), responses.stream().map(open).toList(), results);
  }
}
