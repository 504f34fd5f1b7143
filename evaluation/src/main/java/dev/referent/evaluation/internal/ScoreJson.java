package dev.referent.evaluation.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.document.Printable;
import java.util.Map;

/** Scores and comparisons as JSON. */
public final class ScoreJson {
  private ScoreJson() {}

  public static ObjectNode scores(Scores scores, Scorer scorer, int documents) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    for (Metric metric : Metric.values()) {
      Score score = scores.get(metric);
      if (metric == Metric.CONLL) {
        report.putObject(metric.key()).put("f1", score.f1());
      } else {
        put(score, report.putObject(metric.key()));
      }
    }
    return withSettings(report, scorer, documents);
  }

  static ObjectNode named(Map<String, Score> scores, int documents) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    scores.forEach((name, score) -> put(score, report.putObject(name)));
    return report.put("documents", documents);
  }

  public static ObjectNode comparison(
      Map<Metric, Difference> differences, Scorer scorer, int documents) {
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
        .put("match", Printable.lower(scorer.match()))
        .put("singletons", scorer.singletons());
  }

  static ObjectNode put(Score score, ObjectNode figures) {
    return figures
        .put("recall", score.recall())
        .put("precision", score.precision())
        .put("f1", score.f1());
  }
}
