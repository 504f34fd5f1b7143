package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Decision;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Softmax;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import java.util.ArrayList;
import java.util.List;

/** Chooses a threshold on dev, and calibrates the links that it lets through. */
record ThresholdTuner(
    DevScorer scorer, List<GoldLabels> answers, List<Discourse> dev, DevScorer.Measure measure) {
  // The likeliest come first, so that they win a tie on a small dev set.
  private static final float[] THRESHOLDS = {
    0.4f, 0.45f, 0.35f, 0.5f, 0.3f, 0.55f, 0.25f, 0.6f, 0.2f
  };

  record Tuned(Ranker ranker, double score) {}

  Tuned tune(RankingNetwork network) {
    float best = 0;
    double bestScore = -1;
    for (float threshold : THRESHOLDS) {
      double score = score(decode(network, threshold));
      if (score > bestScore) {
        best = threshold;
        bestScore = score;
      }
    }
    Calibration calibration = Calibration.fit(outcomes(decode(network, best)));
    return new Tuned(
        new Ranker(
            network,
            new Decision(calibration, (float) calibration.probability(Softmax.logOdds(best)))),
        bestScore);
  }

  double untunedScore(RankingNetwork network) {
    return score(decode(network, THRESHOLDS[0]));
  }

  private double score(List<List<LinkedMention>> documents) {
    return scorer.score(
        measure,
        answers.stream().map(GoldLabels::document).toList(),
        documents.stream().map(LinkedMention::spanClusters).toList());
  }

  private List<List<LinkedMention>> decode(RankingNetwork network, float rawThreshold) {
    Ranker ranker = new Ranker(network, new Decision(Calibration.IDENTITY, rawThreshold));
    return dev.stream()
        .map(discourse -> ranker.link(discourse, LinkOptions.DEFAULT).mentions())
        .toList();
  }

  private List<Calibration.Outcome> outcomes(List<List<LinkedMention>> documents) {
    List<Calibration.Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      GoldLabels gold = answers.get(i);
      List<LinkedMention> mentions = documents.get(i);
      for (LinkedMention mention : mentions) {
        if (mention.antecedent() >= 0 && !Double.isNaN(mention.probability())) {
          outcomes.add(
              new Calibration.Outcome(
                  Softmax.logOdds(mention.probability()),
                  gold.corefer(mention.span(), mentions.get(mention.antecedent()).span())));
        }
      }
    }
    return outcomes;
  }
}
