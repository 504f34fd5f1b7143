package dev.referent.evaluation.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Wang and Ngai's tables, each row with a t-test against the full system. */
public record StudyTables(List<Table> tables, int documents) {
  private static final double LEVEL = 0.05;

  record Table(String key, String title, List<Row> rows) {}

  /** The p-value is null for a row that is compared with none. */
  record Row(String name, Score score, @Nullable Double pValue, String note) {}

  public static StudyTables of(CorpusStudy.Tables study, List<LabelledDocument> gold) {
    return new StudyTables(
        List.of(
            new Table(
                "detectors",
                "Table 1: mention detection",
                rows(study.detectors(), gold, Metric.MENTIONS)),
            new Table(
                "systems", "Table 3: coreference, by MUC", rows(study.systems(), gold, Metric.MUC)),
            new Table(
                "removals",
                "Table 4: MUC with one function removed",
                rows(study.removals(), gold, Metric.MUC)),
            new Table(
                "readings",
                "MUC under other readings of the paper",
                rows(study.readings(), gold, Metric.MUC))),
        gold.size());
  }

  private static List<Row> rows(
      List<AblationStep> steps, List<LabelledDocument> gold, Metric metric) {
    List<List<Scores>> scores =
        steps.stream().map(step -> AblationTable.score(step, gold)).toList();
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      int other = steps.get(i).comparedWith();
      rows.add(
          new Row(
              steps.get(i).name(),
              Scores.sum(scores.get(i)).get(metric),
              other < 0 ? null : PairedTTest.pValue(scores.get(other), scores.get(i), metric),
              steps.get(i).settings()));
    }
    return rows;
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (Table table : tables) {
      text.append(line(table.title(), "Recall", "Precision", "F1", "p", ""));
      for (Row row : table.rows()) {
        Double p = row.pValue();
        text.append(
            line(
                "  " + row.name(),
                Text.decimal(row.score().recall()),
                Text.decimal(row.score().precision()),
                Text.decimal(row.score().f1()),
                p == null ? "" : String.format(Locale.ROOT, "%.4f%s", p, p < LEVEL ? " *" : ""),
                row.note()));
      }
      text.append('\n');
    }
    return text
        + "p is from a paired t-test over "
        + Printable.count(documents, "document")
        + ", against the full system on heuristic mentions. * marks p < "
        + LEVEL
        + ".\n";
  }

  private static String line(
      String name, String recall, String precision, String f1, String p, String note) {
    return String.format(
                Locale.ROOT, "%-45s %7s %9s %7s  %-8s  %s", name, recall, precision, f1, p, note)
            .stripTrailing()
        + "\n";
  }

  public String json() {
    ObjectNode report = JsonNodeFactory.instance.objectNode().put("documents", documents);
    for (Table table : tables) {
      ArrayNode rows = report.putArray(table.key());
      for (Row row : table.rows()) {
        ScoreJson.put(row.score(), rows.addObject().put("name", row.name()))
            .put("p_value", row.pValue())
            .put("note", row.note());
      }
    }
    return report + "\n";
  }
}
