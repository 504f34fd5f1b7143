package dev.referent.pairwise.internal.ranking;

import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Rival;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Node;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.List;

/**
 * The cost-sensitive ranking loss. The right antecedent is latent: any candidate in the mention's
 * gold entity will do. Entities are built from the network's own choices, as they are when it
 * resolves.
 */
final class RankingLoss {
  // An error about a mention that has an antecedent costs this much more than a false link.
  private static final float MISSED_ANTECEDENT_COST = 0.5f;
  // About where tuning puts the threshold.
  private static final float LEAST_LOG_ODDS = -0.4f;
  private static final float NEGLIGIBLE_ERROR = 1e-3f;

  /** One document's mentions and answers; {@code corpus} is 0 unless it is auxiliary. */
  record Example(Discourse discourse, GoldLabels gold, boolean partial, int corpus) {}

  private RankingLoss() {}

  static void add(Graph graph, RankingNetwork network, Example example) {
    RankingNetwork.Pass pass = network.new Pass(graph, example.discourse, example.corpus);
    Candidates candidates = new Candidates(example.discourse, network.shape());
    for (Markable mention : example.discourse.mentions()) {
      List<Pair> pairs = candidates.of(mention);
      RankingNetwork.Choice choice = pass.next(pass.describe(mention), pairs);
      addGradient(choice.scores(), rightAnswers(example.gold, mention, pairs));
      String type = example.gold.typeOf(mention.span());
      if (example.corpus == 0 && type != null) {
        choice.addTypeLoss(type, example.partial);
      }
      List<Rival> rivals = Rival.among(pairs, choice.scores().value());
      candidates.add(
          !rivals.isEmpty() && rivals.get(0).logOdds() > LEAST_LOG_ODDS
              ? pairs.get(rivals.get(0).offer()).entity().add(mention)
              : new EntityState<>(mention));
    }
  }

  private static boolean[] rightAnswers(GoldLabels gold, Markable mention, List<Pair> pairs) {
    boolean[] right = new boolean[pairs.size() + 1];
    int entity = gold.entityOf(mention.span());
    right[pairs.size()] = true;
    for (int i = 0; entity != GoldLabels.NO_ENTITY && i < pairs.size(); i++) {
      right[i] = gold.entityOf(pairs.get(i).antecedent().span()) == entity;
      right[pairs.size()] &= !right[i];
    }
    return right;
  }

  private static void addGradient(Node scores, boolean[] right) {
    int newEntity = right.length - 1;
    float[] withCosts = scores.value().clone();
    float[] onlyRight = scores.value().clone();
    for (int i = 0; i < right.length; i++) {
      if (!right[i]) {
        withCosts[i] += right[newEntity] ? 0 : MISSED_ANTECEDENT_COST;
        onlyRight[i] = Float.NEGATIVE_INFINITY;
      }
    }
    float[] predicted = Softmax.of(withCosts);
    float[] target = Softmax.of(onlyRight);
    for (int i = 0; i < right.length; i++) {
      if (Math.abs(predicted[i] - target[i]) > NEGLIGIBLE_ERROR) {
        scores.gradient()[i] += predicted[i] - target[i];
      }
    }
  }
}
