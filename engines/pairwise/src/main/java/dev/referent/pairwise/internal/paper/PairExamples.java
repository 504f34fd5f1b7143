package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.features.PairFeature;
import java.util.BitSet;
import java.util.List;

/**
 * One document's training examples.
 *
 * @param farther the coreferent pairs other than a mention's closest
 */
record PairExamples(PairPatterns patterns, BitSet coreferent, BitSet farther) {
  /** Which coreferent pairs are learned from. The paper says both. */
  enum Positives {
    /** Section 2.2.1. */
    CLOSEST,
    /** Section 2.1.1. */
    ALL
  }

  static PairExamples of(AllPairs pairs, GoldLabels gold, List<PairFeature> groups) {
    PairPatterns.Builder patterns = new PairPatterns.Builder(groups);
    BitSet coreferent = new BitSet();
    BitSet farther = new BitSet();
    pairs.forEachPair(
        gold,
        (pair, relation) -> {
          int example = patterns.add(pair);
          coreferent.set(example, relation != AllPairs.Relation.OTHER_ENTITY);
          farther.set(example, relation == AllPairs.Relation.FARTHER_ANTECEDENT);
        });
    return new PairExamples(patterns.build(), coreferent, farther);
  }

  /** Shows the perceptron the examples, by the groups of features up to number {@code level}. */
  void teach(AveragedPerceptron perceptron, int level, Positives positives) {
    PatternScores scores = new PatternScores(patterns, perceptron.current());
    HashedExample hashed = new HashedExample();
    int[] examples = patterns.atLevel(level);
    for (int i = 0; i < examples.length; i++) {
      if (positives == Positives.CLOSEST && farther.get(i)) {
        continue;
      }
      boolean positive = coreferent.get(i);
      if (perceptron.isTooClose(scores.of(examples[i]), positive)) {
        perceptron.update(hashed.withConjunctions(scores.values(examples[i])), positive ? 1 : -1);
        scores.forget();
      }
      perceptron.endExample();
    }
  }
}
