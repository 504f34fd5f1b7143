package dev.referent.pairwise.internal.ranking;

import dev.referent.learning.internal.Softmax;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.Arrays;
import java.util.List;

/** Pools the probabilities of the candidates that belong to one entity. */
final class EntityOdds {
  private final float[] scores;
  private final float[] pooled;

  /** The last score is that of a new entity. */
  EntityOdds(List<Pair> pairs, float[] scores) {
    this.scores = scores;
    float[] probabilities = Softmax.of(scores);
    int[] entities = new int[pairs.size()];
    Arrays.setAll(entities, i -> pairs.get(i).entity().first().index());
    pooled = new float[entities.length];
    for (int i = 0; i < entities.length; i++) {
      for (int other = 0; other < entities.length; other++) {
        pooled[i] += entities[other] == entities[i] ? probabilities[other] : 0;
      }
    }
  }

  /** The best candidate of the likeliest entity, or -1 if there are no candidates. */
  int best() {
    int best = -1;
    for (int i = 0; i < pooled.length; i++) {
      if (best < 0
          || pooled[i] > pooled[best]
          || (pooled[i] == pooled[best] && scores[i] > scores[best])) {
        best = i;
      }
    }
    return best;
  }

  /** The log odds that the mention belongs to the candidate's entity. */
  double logOdds(int candidate) {
    return Softmax.logOdds(pooled[candidate]);
  }
}
