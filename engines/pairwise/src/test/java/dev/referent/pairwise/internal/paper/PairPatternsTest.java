package dev.referent.pairwise.internal.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.Marked;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.features.PairFeature;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sharing features and scores between pairs changes nothing but the time. */
class PairPatternsTest {
  private static final String MARKED =
      "[1 Ines Varga], [1 a welder], sold [2 the old kiln] to [3 Tomas]. [3 He] thanked [1 her]. "
          + "[2 The kiln] cracked, so [3 he] called [1 Varga], and [1 she] fixed [2 it] for [3 him].";
  private static final AllPairs PAIRS =
      new AllPairs(Marked.discourse(MARKED), Pair.Predictions.NONE);
  private static final GoldLabels GOLD = new GoldLabels(Marked.document(MARKED));
  private static final List<PairFeature> GROUPS =
      FeatureSet.forRecipe("en", true, List.of()).byGroup().stream()
          .<PairFeature>map(group -> group::describeWithFalse)
          .toList();

  private static HashedExample example(Pair pair, int level) {
    Features values = new Features();
    GROUPS.subList(0, level + 1).forEach(group -> group.describe(pair, values));
    return new HashedExample().withConjunctions(values);
  }

  @ParameterizedTest
  @CsvSource({"0, CLOSEST", "4, CLOSEST", "8, CLOSEST", "8, ALL"})
  void learnsAndChoosesAsIfEachPairWereTakenAlone(int level, PairExamples.Positives positives) {
    // Eighths add up without rounding, in any order.
    AveragedPerceptron shared = new AveragedPerceptron(16, 0.125f, 3.5f);
    AveragedPerceptron plain = new AveragedPerceptron(16, 0.125f, 3.5f);
    PairExamples examples = PairExamples.of(PAIRS, GOLD, GROUPS);
    for (int round = 0; round < 3; round++) {
      examples.teach(shared, level, positives);
      PAIRS.forEachPair(
          GOLD,
          (pair, relation) -> {
            if (positives == PairExamples.Positives.ALL
                || relation != AllPairs.Relation.FARTHER_ANTECEDENT) {
              plain.learn(example(pair, level), relation != AllPairs.Relation.OTHER_ENTITY);
            }
          });
    }
    LinearModel expected = plain.averaged();
    for (ScoredMention scored : CandidatePairs.of(PAIRS, GROUPS).score(shared.averaged(), level)) {
      List<Pair> pairs = PAIRS.of(scored.mention());
      float[] all = new float[pairs.size()];
      for (int i = 0; i < all.length; i++) {
        all[i] = expected.score(example(pairs.get(i), level));
      }
      for (Decoder decoder : Decoder.values()) {
        int chosen = decoder.choose(all, -10);
        int contender = decoder.choose(scored.scores(), -10);
        assertThat(contender < 0 ? -1 : scored.antecedents()[contender])
            .isEqualTo(chosen < 0 ? -1 : pairs.get(chosen).antecedent().index());
        assertThat(contender < 0 ? 0 : scored.scores()[contender])
            .isCloseTo(chosen < 0 ? 0 : all[chosen], within(0.01f));
      }
    }
  }
}
