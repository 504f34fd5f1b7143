package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.pairwise.internal.features.Feature;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.features.PairFeature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** Trains the pairwise function, and picks its rounds and threshold on dev (section 4.4). */
final class PairClassifierTrainer {
  /** What one perceptron learns from: the groups of features up to number {@code level}. */
  record Lesson(int level, PairExamples.Positives positives) {}

  record Variant(Lesson lesson, Decoder decoder) {}

  record Tuned(Variant variant, LinearModel model, int rounds, int threshold, double devScore) {}

  private final TrainingJob job;
  private final List<FeatureSet> groups;
  private final List<PairFeature> describers;
  private final List<Recomputable<PairExamples>> train = new ArrayList<>();
  private final List<Recomputable<CandidatePairs>> dev = new ArrayList<>();

  /** {@code reading} says how a group of features describes a pair. */
  PairClassifierTrainer(
      TrainingJob job,
      FeatureSet features,
      Function<FeatureSet, PairFeature> reading,
      LearnedClassifiers learned,
      List<GoldDocument> documents,
      List<AllPairs> devDocuments) {
    this.job = job;
    groups = features.byGroup();
    describers = groups.stream().map(reading).toList();
    for (GoldDocument document : documents) {
      AllPairs pairs = new AllPairs(document.discourse(), learned.appliedTo(document.discourse()));
      train.add(new Recomputable<>(() -> PairExamples.of(pairs, document.gold(), describers)));
    }
    for (AllPairs document : devDocuments) {
      dev.add(new Recomputable<>(() -> CandidatePairs.of(document, describers)));
    }
  }

  /** The best settings for each variant. */
  List<Tuned> train(List<Variant> variants, Random random) {
    Map<Lesson, AveragedPerceptron> perceptrons = new LinkedHashMap<>();
    for (Variant variant : variants) {
      perceptrons.computeIfAbsent(
          variant.lesson, lesson -> Perceptrons.create(holdsWords(lesson.level)));
    }
    Tuned[] best = new Tuned[variants.size()];
    int rounds = job.rounds().orElse(Perceptrons.MOST_ROUNDS);
    for (int round = 1; round <= rounds; round++) {
      Collections.shuffle(train, random);
      for (Recomputable<PairExamples> document : train) {
        PairExamples examples = document.get();
        perceptrons.forEach(
            (lesson, perceptron) -> examples.teach(perceptron, lesson.level, lesson.positives));
      }
      for (Map.Entry<Lesson, AveragedPerceptron> learner : perceptrons.entrySet()) {
        LinearModel model = learner.getValue().averaged();
        List<List<ScoredMention>> scored = scoreDev(model, learner.getKey());
        for (int i = 0; i < best.length; i++) {
          Variant variant = variants.get(i);
          if (variant.lesson.equals(learner.getKey())) {
            ThresholdGrid.Choice choice =
                ThresholdGrid.best(threshold -> devScore(scored, variant.decoder, threshold));
            if (best[i] == null || choice.score() > best[i].devScore) {
              best[i] = new Tuned(variant, model, round, choice.threshold(), choice.score());
            }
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

  List<List<ScoredMention>> scoreDev(LinearModel model, Lesson lesson) {
    return dev.stream().map(document -> document.get().score(model, lesson.level)).toList();
  }

  /** Another document's pairs, as these perceptrons see them. */
  CandidatePairs describe(AllPairs document) {
    return CandidatePairs.of(document, describers);
  }

  private boolean holdsWords(int level) {
    return groups.get(level).features().get(0).group().compareTo(Feature.Group.MEMORIZATION) >= 0;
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
