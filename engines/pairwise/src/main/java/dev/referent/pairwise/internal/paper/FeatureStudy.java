package dev.referent.pairwise.internal.paper;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.features.PairFeature;
import dev.referent.pairwise.internal.paper.PairClassifierTrainer.Lesson;
import dev.referent.pairwise.internal.paper.PairClassifierTrainer.Tuned;
import dev.referent.pairwise.internal.paper.PairClassifierTrainer.Variant;
import dev.referent.pairwise.internal.paper.PairExamples.Positives;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The rows of Table 6, and then the last of them again under other readings of the paper.
 *
 * @param trainers makes a trainer for one way of describing a pair by a group of features
 */
record FeatureStudy(
    List<FeatureSet> groups,
    Function<Function<FeatureSet, PairFeature>, PairClassifierTrainer> trainers,
    List<AllPairs> heldOut,
    long seed) {
  private record Row(String name, int comparedWith, Variant variant) {}

  List<AblationStep> run() {
    List<Row> rows = new ArrayList<>();
    for (int level = 0; level < groups.size(); level++) {
      rows.add(
          new Row(
              (level == 0 ? "" : "+ ") + groups.get(level).features().get(0).group().title(),
              level - 1,
              variant(level, Positives.CLOSEST, Decoder.BEST_LINK)));
    }
    int full = groups.size() - 1;
    rows.add(
        new Row(
            "Closest-Link in place of Best-Link",
            full,
            variant(full, Positives.CLOSEST, Decoder.CLOSEST_LINK)));
    rows.add(
        new Row(
            "Every antecedent as a positive example",
            full,
            variant(full, Positives.ALL, Decoder.BEST_LINK)));
    List<AblationStep> steps = new ArrayList<>(steps(rows, group -> group::describeWithFalse));
    steps.addAll(
        steps(
            List.of(new Row("No weights for false features", full, rows.get(full).variant)),
            group -> group::describe));
    return steps;
  }

  private static Variant variant(int level, Positives positives, Decoder decoder) {
    return new Variant(new Lesson(level, positives), decoder);
  }

  /** Every row meets the documents in the same order. */
  private List<AblationStep> steps(List<Row> rows, Function<FeatureSet, PairFeature> reading) {
    PairClassifierTrainer trainer = trainers.apply(reading);
    List<Tuned> tuned = trainer.train(rows.stream().map(Row::variant).toList(), new Random(seed));
    List<List<List<List<Span>>>> byDocument =
        heldOut.stream()
            .map(trainer::describe)
            .map(document -> tuned.stream().map(each -> clusters(document, each)).toList())
            .toList();
    return IntStream.range(0, rows.size())
        .mapToObj(
            row ->
                new AblationStep(
                    rows.get(row).name,
                    rows.get(row).comparedWith,
                    "threshold "
                        + tuned.get(row).threshold()
                        + ", rounds "
                        + tuned.get(row).rounds(),
                    byDocument.stream().map(document -> document.get(row)).toList()))
        .toList();
  }

  private static List<List<Span>> clusters(CandidatePairs document, Tuned tuned) {
    return ScoredMention.clusters(
        document.score(tuned.model(), tuned.variant().lesson().level()),
        tuned.variant().decoder(),
        tuned.threshold());
  }
}
