package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.decoder.internal.Decision;
import dev.referent.decoder.internal.Decoder;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.network.Graph;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.List;

/** A ranking network, and how its odds become links. */
record Ranker(RankingNetwork network, Decision decision) {
  private static final int MENTIONS_PER_BATCH = 128;

  static Ranker read(BinaryReader in, Language language, FeatureSet features) {
    return new Ranker(
        RankingNetwork.read(in, language, features),
        new Decision(Calibration.read(in), in.getFloat()));
  }

  void write(BinaryWriter out) {
    network.write(out);
    decision.calibration().write(out);
    out.putFloat(decision.threshold());
  }

  Links link(Discourse discourse, LinkOptions options) {
    RankingNetwork.Pass pass = network.new Pass(Graph.PREDICTING, discourse, 0);
    Candidates candidates = new Candidates(discourse, network.shape());
    Decoder<Markable> decoder =
        new Decoder<>(discourse.language(), discourse.analysis(), decision, options);
    List<Markable> mentions = discourse.mentions();
    Crew crew = options.crew().during(RankingLinker.DETECTING_SHARE, 1);
    crew.inBatches(
        mentions.size(),
        MENTIONS_PER_BATCH,
        i -> pass.describe(mentions.get(i)),
        described -> {
          Markable mention = described.markable();
          List<Pair> pairs = candidates.of(mention);
          pairs.removeIf(decoder.admitted(mention).negate());
          RankingNetwork.Choice choice = pass.next(described, pairs);
          candidates.add(
              decoder.place(
                  mention,
                  new Decoder.Choice<>(
                      pairs, choice.scores().value(), choice.type(), choice::contributions)));
        });
    return decoder.finish();
  }
}
