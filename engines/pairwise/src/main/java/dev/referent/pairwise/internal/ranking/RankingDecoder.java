package dev.referent.pairwise.internal.ranking;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.network.Graph;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.EntityProfile;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goes through the mentions from left to right, and joins each to its likeliest entity. */
record RankingDecoder(RankingNetwork network, Calibration calibration, float threshold) {
  private static final int RIVALS = 5;

  static RankingDecoder read(BinaryReader in, Language language, FeatureSet features) {
    return new RankingDecoder(
        RankingNetwork.read(in, language, features), Calibration.read(in), in.getFloat());
  }

  void write(BinaryWriter out) {
    network.write(out);
    calibration.write(out);
    out.putFloat(threshold);
  }

  List<LinkedMention> decode(Discourse discourse, @Nullable Consumer<Explanation> explanations) {
    RankingNetwork.Pass pass = network.new Pass(Graph.PREDICTING, discourse, 0);
    Candidates candidates = new Candidates(discourse, network.shape());
    List<LinkedMention> linked = new ArrayList<>();
    for (Markable mention : discourse.mentions()) {
      Interruption.check();
      List<Pair> pairs = candidates.of(mention);
      // Given speakers, and genders or names that clash, outrank what the network has learned.
      pairs.removeIf(
          pair ->
              pair.entity().isAnotherSpeaker(mention)
                  || pair.entity().names().hasOtherGender(mention.phrase())
                  || pair.entity()
                      .names()
                      .excludes(
                          mention.phrase(),
                          pair.antecedent().sentence() >= mention.sentence() - 1));
      RankingNetwork.Choice choice = pass.next(mention, pairs);
      EntityOdds odds = new EntityOdds(pairs, choice.scores().value());
      int best = odds.best();
      double probability = best < 0 ? 0 : calibration.probability(odds.logOdds(best));
      Markable antecedent =
          best >= 0 && probability >= threshold ? pairs.get(best).antecedent() : null;
      if (explanations != null) {
        explanations.accept(
            new Reasons(
                mention.span(),
                choice.scores().value()[pairs.size()],
                rivals(pairs, choice, odds)));
      }
      candidates.add(mention, antecedent);
      linked.add(
          new LinkedMention(
              mention.span(),
              mention.phrase(),
              antecedent == null ? -1 : antecedent.index(),
              probability,
              SpanDetector.isProbable(mention.confidence()),
              choice.type()));
    }
    return linked;
  }

  /** The best candidate of each of the likeliest entities. */
  private List<Explanation.Rival> rivals(
      List<Pair> pairs, RankingNetwork.Choice choice, EntityOdds odds) {
    float[] scores = choice.scores().value();
    int best = odds.best();
    Set<EntityProfile> shown = new HashSet<>();
    List<Explanation.Rival> rivals = new ArrayList<>();
    Comparator<Integer> order =
        Comparator.<Integer, Boolean>comparing(i -> i != best)
            .thenComparingDouble(i -> -odds.logOdds(i))
            .thenComparingDouble(i -> -scores[i]);
    for (int i : IntStream.range(0, pairs.size()).boxed().sorted(order).toList()) {
      if (rivals.size() < RIVALS && shown.add(pairs.get(i).entity())) {
        rivals.add(
            new Reasons.Scored(
                pairs.get(i).antecedent().span(),
                scores[i],
                calibration.probability(odds.logOdds(i)),
                choice.contributions(i)));
      }
    }
    return rivals;
  }
}
