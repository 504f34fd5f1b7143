package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.Feature;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Feature sets of which each adds to the one before, as the rows of Table 6 do. A pair's features
 * are worked out once for all of them.
 */
final class FeatureSteps {
  private final List<FeatureSet> additions;
  private final Features values = new Features();
  private final HashedExample hashed = new HashedExample();
  private final int[] counts;
  private final long[] patterns;
  private final List<ScoreMemo> memos;

  FeatureSteps(List<FeatureSet> additions) {
    this.additions = additions;
    counts = new int[additions.size()];
    patterns = new long[counts.length];
    memos = Stream.generate(ScoreMemo::new).limit(counts.length).toList();
  }

  int size() {
    return additions.size();
  }

  boolean holdsWords(int step) {
    return additions.subList(0, step + 1).stream()
        .flatMap(set -> set.features().stream())
        .anyMatch(feature -> feature.group().compareTo(Feature.Group.MEMORIZATION) >= 0);
  }

  /** Shows the pair to each step's perceptron. */
  void learn(Pair pair, boolean positive, List<AveragedPerceptron> perceptrons) {
    load(pair);
    for (int step = 0; step < counts.length; step++) {
      float score = score(step, perceptrons.get(step).current());
      if (perceptrons.get(step).learn(hashed.limitTo(counts[step]), positive, score)) {
        memos.get(step).forget();
      }
    }
  }

  private void load(Pair pair) {
    values.clear();
    long pattern = 0;
    for (int step = 0, next = 0; step < counts.length; step++) {
      additions.get(step).describeWithFalse(pair, values);
      for (; next < values.size(); next++) {
        pattern = 31 * pattern + values.key(next);
      }
      counts[step] = values.size();
      patterns[step] = pattern;
    }
    hashed.withConjunctions(values);
  }

  private float score(int step, LinearModel model) {
    return memos.get(step).score(patterns[step], model, hashed.limitTo(counts[step]));
  }

  /** The mention's scores under each step's model. */
  List<ScoredMention> score(Markable mention, List<Pair> pairs, List<LinearModel> models) {
    List<ScoredMention> byStep =
        models.stream().map(model -> ScoredMention.of(mention, pairs)).toList();
    // The memos may hold the scores of other models, and must not keep these.
    memos.forEach(ScoreMemo::forget);
    for (int i = 0; i < pairs.size(); i++) {
      load(pairs.get(i));
      for (int step = 0; step < counts.length; step++) {
        byStep.get(step).scores()[i] = score(step, models.get(step));
      }
    }
    memos.forEach(ScoreMemo::forget);
    return byStep;
  }

  /** For each step, each document's scored mentions. */
  List<List<List<ScoredMention>>> score(List<AllPairs> documents, List<LinearModel> models) {
    List<List<List<ScoredMention>>> byMention =
        documents.stream()
            .map(
                document ->
                    document.mentions().stream()
                        .map(mention -> score(mention, document.of(mention), models))
                        .toList())
            .toList();
    return IntStream.range(0, size())
        .mapToObj(
            step ->
                byMention.stream()
                    .map(document -> document.stream().map(steps -> steps.get(step)).toList())
                    .toList())
        .toList();
  }
}
