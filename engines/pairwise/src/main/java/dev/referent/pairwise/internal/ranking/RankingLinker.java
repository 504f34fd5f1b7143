package dev.referent.pairwise.internal.ranking;

import dev.referent.core.Explanation;
import dev.referent.core.GivenMention;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The default recipe's trained system. Found and given mentions each have their own ranker. */
public final class RankingLinker implements Linker {
  final SpanDetector detector;
  final RankingDecoder forFound;
  final RankingDecoder forGiven;

  RankingLinker(SpanDetector detector, RankingDecoder forFound, RankingDecoder forGiven) {
    this.detector = detector;
    this.forFound = forFound;
    this.forGiven = forGiven;
  }

  public static RankingLinker read(BinaryReader in, Language language, FeatureSet features) {
    return new RankingLinker(
        SpanDetector.read(in, language),
        RankingDecoder.read(in, language, features),
        RankingDecoder.read(in, language, features));
  }

  @Override
  public void write(BinaryWriter out) {
    detector.write(out);
    forFound.write(out);
    forGiven.write(out);
  }

  @Override
  public List<LinkedMention> link(
      Analysis analysis, OptionalDouble threshold, @Nullable Consumer<Explanation> explanations) {
    Language language = detector.language();
    Optional<List<GivenMention>> given = analysis.document().mentions();
    List<DetectedMention> mentions =
        given
            .map(spans -> DetectedMention.given(language, analysis, spans))
            .orElseGet(() -> detector.detect(analysis));
    RankingDecoder tuned = given.isPresent() ? forGiven : forFound;
    return new RankingDecoder(
            tuned.network(), tuned.calibration(), (float) threshold.orElse(tuned.threshold()))
        .decode(new Discourse(language, analysis, mentions, given.isPresent()), explanations);
  }
}
