package dev.referent.evaluation.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.EntityType;
import dev.referent.core.MentionKind;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.gap.GapExample;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds up how a resolver does on a labelled corpus. */
public final class Evaluation {
  private final Scorer scorer;
  private final @Nullable ErrorAnalysis errors;
  private final @Nullable Calibration calibration;
  private final @Nullable EntityScores entities;
  private @Nullable GapScores gap;
  private @Nullable RewriteScores rewrites;
  private Scores total = Scores.ZERO;
  private int documents;

  public Evaluation(
      Scorer scorer, boolean withErrors, boolean withCalibration, boolean withEntities) {
    this.scorer = scorer;
    errors = withErrors ? new ErrorAnalysis() : null;
    calibration = withCalibration ? new Calibration() : null;
    entities = withEntities ? new EntityScores() : null;
  }

  public static void requireGold(SourceDocument source) {
    if (!source.annotated()) {
      throw new ReferentException(FileScoring.NO_GOLD);
    }
  }

  /**
   * Scores on any thread, and returns the step that adds the scores in, for one thread at a time.
   *
   * @param isName asked only where the corpus does not say which mentions are names
   * @param typeOf the type that a label of the corpus stands for
   */
  public Runnable measure(
      SourceDocument source,
      Resolution result,
      @Nullable Rewrite rewrite,
      Predicate<Span> isName,
      Function<String, Optional<EntityType>> typeOf) {
    List<LabelledEntity> gold = source.labelled().entities();
    Scores scores =
        CommonUnit.inCharacters(source, Entities.of(result)).score(scorer, source.location());
    RewriteScores rewritten =
        rewrite == null
            ? null
            : RewriteScores.of(
                gold,
                (RewrittenDocument) rewrite,
                mention ->
                    mention.kind() != null
                        ? mention.kind() == MentionKind.NAME
                        : isName.test(mention.span()));
    return () -> {
      total = total.plus(scores);
      documents++;
      if (rewritten != null) {
        rewrites = rewrites == null ? rewritten : rewrites.plus(rewritten);
      }
      if (source.layout() instanceof GapExample example) {
        gap = Objects.requireNonNullElseGet(gap, GapScores::new);
        for (GapExample.Name name : example.names()) {
          gap.add(result, example.pronoun(), example.feminine(), name.span(), name.meant());
        }
      }
      if (entities != null) {
        entities.add(gold, result, typeOf);
      }
      if (errors != null) {
        errors.add(Printable.line(source.key()), gold, result);
      }
      if (calibration != null) {
        calibration.add(gold, result);
      }
    };
  }

  /** GAP marks three spans of a text, so beside its own measure the others would mean nothing. */
  public String report(Path corpus, boolean json) {
    FileScoring.requireAny(documents, corpus);
    if (gap != null) {
      return json ? ScoreJson.named(gap.scores(), documents) + "\n" : text(gap);
    }
    return json ? json() + "\n" : text();
  }

  private String text(GapScores scores) {
    StringBuilder table =
        new StringBuilder(
            Text.line(
                "GAP, %s\n\n           Recall Precision     F1",
                Printable.count(documents, "pronoun")));
    scores
        .scores()
        .forEach(
            (name, score) ->
                table.append(
                    Text.line(
                        "%-10s %6.2f %9.2f %6.2f",
                        name, score.recall(), score.precision(), score.f1())));
    return table.toString();
  }

  private String text() {
    return ScoreTables.scores(total, scorer, documents)
        + (rewrites == null
            ? ""
            : Text.line(
                "\nRewriting: %.2f%% of %d replacements are right; %.2f%% of %d pronouns with a name or description are covered.\n"
                    + "%.2f%% are copied from the right entity; %.2f%% of %d pronouns with a name are replaced.",
                rewrites.score().precision(),
                rewrites.replaced(),
                rewrites.score().recall(),
                rewrites.describable(),
                rewrites.ofNames().precision(),
                rewrites.ofNames().recall(),
                rewrites.nameable()))
        + (entities == null ? "" : "\n" + entities.render())
        + (errors == null ? "" : "\n" + errors.render())
        + (calibration == null ? "" : "\n" + calibration.render());
  }

  private ObjectNode json() {
    ObjectNode report = ScoreJson.scores(total, scorer, documents);
    if (rewrites != null) {
      report
          .putObject("rewriting")
          .put("right", rewrites.score().precision())
          .put("covered", rewrites.score().recall())
          .put("describable_pronouns", rewrites.describable())
          .put("precision", rewrites.ofNames().precision())
          .put("coverage", rewrites.ofNames().recall())
          .put("replacements", rewrites.replaced())
          .put("nameable_pronouns", rewrites.nameable());
    }
    if (entities != null) {
      entities.addTo(report);
    }
    if (errors != null) {
      report.put("errors", errors.render());
    }
    if (calibration != null) {
      report.set("calibration", ScoreJson.calibration(calibration));
    }
    return report;
  }
}
