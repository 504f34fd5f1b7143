package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.PairFeature;
import java.util.ArrayList;
import java.util.List;

/** One document's mentions and their candidates, to be scored by many models. */
record CandidatePairs(List<Markable> mentions, List<int[]> antecedents, PairPatterns patterns) {
  static CandidatePairs of(AllPairs document, List<PairFeature> groups) {
    PairPatterns.Builder patterns = new PairPatterns.Builder(groups);
    List<int[]> antecedents = new ArrayList<>();
    for (Markable mention : document.mentions()) {
      List<Pair> pairs = document.of(mention);
      pairs.forEach(patterns::add);
      antecedents.add(ScoredMention.antecedentsOf(pairs));
    }
    return new CandidatePairs(document.mentions(), antecedents, patterns.build());
  }

  /** By the groups of features up to number {@code level}. Only the contenders are kept. */
  List<ScoredMention> score(LinearModel model, int level) {
    PatternScores known = new PatternScores(patterns, model);
    int[] pairs = patterns.atLevel(level);
    List<ScoredMention> scored = new ArrayList<>();
    int next = 0;
    for (Markable mention : mentions) {
      int[] candidates = antecedents.get(mention.index());
      float[] scores = new float[candidates.length];
      for (int i = 0; i < scores.length; i++) {
        scores[i] = known.of(pairs[next++]);
      }
      scored.add(new ScoredMention(mention, candidates, scores).contenders());
    }
    return scored;
  }
}
