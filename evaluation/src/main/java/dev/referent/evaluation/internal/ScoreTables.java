package dev.referent.evaluation.internal;

import dev.referent.formats.internal.document.Printable;
import java.util.Locale;
import java.util.Map;

/** Scores and comparisons as plain text. Every line ends in a line feed. */
public final class ScoreTables {
  private ScoreTables() {}

  public static String scores(Scores scores, Scorer scorer, int documents) {
    StringBuilder table = new StringBuilder(heading(scorer, documents));
    table.append(Text.line("%-9s %9s %9s %9s", "", "Recall", "Precision", "F1"));
    for (Metric metric : Metric.values()) {
      Score score = scores.get(metric);
      table.append(
          metric == Metric.CONLL
              ? Text.line("%-9s %29.2f", metric.label(), score.f1())
              : Text.line(
                  "%-9s %9.2f %9.2f %9.2f",
                  metric.label(), score.recall(), score.precision(), score.f1()));
    }
    return table.toString();
  }

  public static String comparison(
      Map<Metric, Difference> differences, Scorer scorer, int documents) {
    StringBuilder table = new StringBuilder(heading(scorer, documents));
    table.append(
        Text.line("%-9s %7s %7s %8s %19s %8s", "F1", "A", "B", "B - A", "95% interval", "p"));
    differences.forEach(
        (metric, d) ->
            table.append(
                Text.line(
                    "%-9s %7.2f %7.2f %+8.2f %19s %8.4f",
                    metric.label(),
                    d.a(),
                    d.b(),
                    d.difference(),
                    String.format(Locale.ROOT, "[%+.2f, %+.2f]", d.low(), d.high()),
                    d.pValue())));
    if (documents < 2) {
      table.append("\nThe test draws whole documents, so it needs more than one.\n");
    }
    return table.toString();
  }

  private static String heading(Scorer scorer, int documents) {
    return Text.line(
        "%s, %s match, singletons %s\n",
        Printable.count(documents, "document"),
        Printable.lower(scorer.match()),
        scorer.singletons() ? "kept" : "left out");
  }
}
