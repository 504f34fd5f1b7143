package dev.referent.cli.internal.score;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.evaluation.internal.HeadFinder;
import dev.referent.evaluation.internal.Match;
import dev.referent.evaluation.internal.Scorer;
import dev.referent.evaluation.internal.Scores;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.List;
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

  /** A key without the heads that --match needs makes the flag wrong, and not the one document. */
  Scores score(
      SourceDocument document,
      List<LabelledEntity> key,
      List<LabelledEntity> response,
      HeadFinder heads) {
    try {
      return scorer().score(key, response, heads);
    } catch (ReferentException e) {
      throw new UsageException(document.location() + ": " + e.getMessage(), e);
    }
  }
}
