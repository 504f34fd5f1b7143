package dev.referent.evaluation.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** B-cubed for each step of a feature study, and whether it differs from an earlier step. */
public record AblationTable(List<Row> rows, int tuning, int heldOut, int folds) {
  private static final double LEVEL = 0.05;

  /** {@code baseline} and {@code difference} are null for a step that is compared with none. */
  record Row(
      AblationStep step, Score score, @Nullable String baseline, @Nullable Difference difference) {
    boolean significant() {
      return difference != null && difference.pValue() < LEVEL;
    }
  }

  /** The steps of one study, and the documents that they predict. */
  public record Run(List<AblationStep> steps, List<LabelledDocument> heldOut, int tuning) {}

  /** Several runs are the folds of a cross-validation, whose documents are scored together. */
  public static AblationTable of(List<Run> runs, long seed) {
    List<AblationStep> steps =
        IntStream.range(0, runs.get(0).steps.size()).mapToObj(step -> joined(runs, step)).toList();
    List<LabelledDocument> gold = runs.stream().flatMap(run -> run.heldOut.stream()).toList();
    PairedBootstrap bootstrap = new PairedBootstrap(PairedBootstrap.DEFAULT_SAMPLES, seed);
    List<List<Scores>> scores = steps.stream().map(step -> score(step, gold)).toList();
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      int other = steps.get(i).comparedWith();
      rows.add(
          new Row(
              steps.get(i),
              Scores.sum(scores.get(i)).get(Metric.B_CUBED),
              other < 0 ? null : steps.get(other).name(),
              other < 0
                  ? null
                  : bootstrap.compare(scores.get(other), scores.get(i)).get(Metric.B_CUBED)));
    }
    return new AblationTable(rows, runs.get(0).tuning, gold.size(), runs.size());
  }

  private static AblationStep joined(List<Run> runs, int step) {
    List<AblationStep> parts = runs.stream().map(run -> run.steps.get(step)).toList();
    return new AblationStep(
        parts.get(0).name(),
        parts.get(0).comparedWith(),
        parts.stream().map(AblationStep::settings).collect(Collectors.joining("; ")),
        parts.stream().flatMap(part -> part.predictions().stream()).toList());
  }

  static List<Scores> score(AblationStep step, List<LabelledDocument> gold) {
    Scorer scorer = new Scorer(Match.EXACT, true);
    return IntStream.range(0, gold.size())
        .mapToObj(
            i -> scorer.score(gold.get(i).entities(), Entities.ofSpans(step.predictions().get(i))))
        .toList();
  }

  public String text() {
    int width = rows.stream().mapToInt(row -> row.step().name().length()).max().orElse(0);
    StringBuilder table =
        new StringBuilder(
            "B-cubed with gold mentions and singletons, on "
                + Printable.count(heldOut, "document")
                + (folds == 1
                    ? " of dev; tuned on the other " + tuning
                    : " in " + folds + " folds; each tuned on the next")
                + "\n\n");
    table.append(line(" ".repeat(width), "Precision", "Recall", "F1", "Change", "p", "  Settings"));
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Difference difference = row.difference();
      boolean againstPrevious = difference == null || row.step().comparedWith() == i - 1;
      table.append(
          line(
              row.step().name() + " ".repeat(width - row.step().name().length()),
              Text.decimal(row.score().precision()),
              Text.decimal(row.score().recall()),
              Text.decimal(row.score().f1()),
              difference == null
                  ? ""
                  : String.format(Locale.ROOT, "%+.2f", difference.difference()),
              difference == null ? "" : String.format(Locale.ROOT, "%.4f", difference.pValue()),
              (row.significant() ? "* " : "  ")
                  + row.step().settings()
                  + (againstPrevious ? "" : " (against " + row.baseline() + ")")));
    }
    return table
        + "\nChanges are against the line above unless noted. * marks p < "
        + LEVEL
        + " by paired bootstrap.\n";
  }

  private static String line(
      String name,
      String precision,
      String recall,
      String f1,
      String change,
      String p,
      String rest) {
    return String.format(
        Locale.ROOT, "%s  %9s %7s %7s %7s %7s %s\n", name, precision, recall, f1, change, p, rest);
  }

  public String json() {
    ObjectNode report =
        JsonNodeFactory.instance
            .objectNode()
            .put("tuning_documents", tuning)
            .put("documents", heldOut)
            .put("folds", folds);
    ArrayNode steps = report.putArray("steps");
    for (Row row : rows) {
      ObjectNode step = steps.addObject().put("name", row.step().name());
      ScoreJson.put(row.score(), step.putObject(Metric.B_CUBED.key()));
      Difference difference = row.difference();
      step.put("settings", row.step().settings())
          .put("compared_with", row.baseline())
          .put("p_value", difference == null ? null : Double.valueOf(difference.pValue()))
          .put("significant", row.significant());
    }
    return report + "\n";
  }
}
