package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.GoldLabels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Trains the pairwise function, and picks its rounds and threshold on dev (section 4.4). */
final class PairClassifierTrainer {
  private static final int LOWEST_THRESHOLD = -16;
  private static final int HIGHEST_THRESHOLD = 8;
  private static final int THRESHOLD_STEP = 2;

  /** One step's features under one decoder. */
  record Variant(int step, Decoder decoder) {}

  record Tuned(LinearModel model, int rounds, int threshold, double devScore) {}

  private record Example(AllPairs pairs, GoldLabels gold) {}

  private final TrainingJob job;
  private final FeatureSteps steps;
  private final List<Example> train = new ArrayList<>();
  private final List<AllPairs> dev;

  PairClassifierTrainer(
      TrainingJob job,
      FeatureSteps steps,
      LearnedClassifiers learned,
      List<GoldDocument> documents,
      List<AllPairs> dev) {
    this.job = job;
    this.steps = steps;
    this.dev = dev;
    documents.forEach(
        document ->
            train.add(
                new Example(
                    new AllPairs(document.discourse(), learned.appliedTo(document.discourse())),
                    document.gold())));
  }

  /** The best settings for each variant. */
  List<Tuned> train(List<Variant> variants, Random random) {
    List<AveragedPerceptron> perceptrons =
        IntStream.range(0, steps.size())
            .mapToObj(step -> Perceptrons.create(steps.holdsWords(step)))
            .toList();
    Tuned[] best = new Tuned[variants.size()];
    int rounds = job.rounds().orElse(Perceptrons.MOST_ROUNDS);
    for (int round = 1; round <= rounds; round++) {
      Collections.shuffle(train, random);
      for (Example document : train) {
        document.pairs.forEachExample(
            document.gold, (pair, positive) -> steps.learn(pair, positive, perceptrons));
      }
      List<LinearModel> models = perceptrons.stream().map(AveragedPerceptron::averaged).toList();
      List<List<List<ScoredMention>>> scored = steps.score(dev, models);
      for (int i = 0; i < best.length; i++) {
        Variant variant = variants.get(i);
        for (int threshold = LOWEST_THRESHOLD;
            threshold <= HIGHEST_THRESHOLD;
            threshold += THRESHOLD_STEP) {
          double score = devScore(scored.get(variant.step), variant.decoder, threshold);
          if (best[i] == null || score > best[i].devScore) {
            best[i] = new Tuned(models.get(variant.step), round, threshold, score);
          }
        }
      }
      job.progress()
          .step(
              "pair classifier",
              round,
              rounds,
              String.format(
                  Locale.ROOT,
                  "best dev B-cubed F1 %.2f",
                  Arrays.stream(best).mapToDouble(Tuned::devScore).max().orElse(0)));
    }
    return List.of(best);
  }

  private double devScore(List<List<ScoredMention>> documents, Decoder decoder, int threshold) {
    return job.scorer()
        .score(
            DevScorer.Measure.B_CUBED_WITH_SINGLETONS,
            job.dev().documents(),
            documents.stream()
                .map(document -> ScoredMention.clusters(document, decoder, threshold))
                .toList());
  }
}
