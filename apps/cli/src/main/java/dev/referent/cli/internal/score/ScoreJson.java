package dev.referent.cli.internal.score;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.cli.internal.shell.Words;
import dev.referent.evaluation.internal.Calibration;
import dev.referent.evaluation.internal.Difference;
import dev.referent.evaluation.internal.Metric;
import dev.referent.evaluation.internal.Score;
import dev.referent.evaluation.internal.Scorer;
import dev.referent.evaluation.internal.Scores;
import java.util.Map;

/** Scores and comparisons as JSON. */
final class ScoreJson {
  private ScoreJson() {}

  static ObjectNode scores(Scores scores, Scorer scorer, int documents) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    for (Metric metric : Metric.values()) {
      Score score = scores.get(metric);
      ObjectNode figures = report.putObject(metric.key());
      if (metric != Metric.CONLL) {
        figures.put("recall", score.recall()).put("precision", score.precision());
      }
      figures.put("f1", score.f1());
    }
    return withSettings(report, scorer, documents);
  }

  static ObjectNode named(Map<String, Score> scores, int documents) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    scores.forEach(
        (name, score) ->
            report
                .putObject(name)
                .put("recall", score.recall())
                .put("precision", score.precision())
                .put("f1", score.f1()));
    return report.put("documents", documents);
  }

  static ObjectNode comparison(Map<Metric, Difference> differences, Scorer scorer, int documents) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    differences.forEach(
        (metric, d) -> {
          ObjectNode figures =
              report
                  .putObject(metric.key())
                  .put("a", d.a())
                  .put("b", d.b())
                  .put("difference", d.difference());
          figures.putArray("interval").add(d.low()).add(d.high());
          figures.put("p_value", d.pValue());
        });
    return withSettings(report, scorer, documents);
  }

  static ObjectNode calibration(Calibration calibration) {
    ObjectNode report =
        JsonNodeFactory.instance
            .objectNode()
            .put("links", calibration.links())
            .put("expected_error", calibration.expectedError());
    ArrayNode bins = report.putArray("bins");
    for (Calibration.Bin bin : calibration.bins()) {
      bins.addObject()
          .put("low", bin.low())
          .put("high", bin.high())
          .put("links", bin.links())
          .put("mean_probability", bin.meanProbability())
          .put("right", bin.right());
    }
    return report;
  }

  private static ObjectNode withSettings(ObjectNode report, Scorer scorer, int documents) {
    return report
        .put("documents", documents)
        .put("match", Words.of(scorer.match()))
        .put("singletons", scorer.singletons());
  }
}
