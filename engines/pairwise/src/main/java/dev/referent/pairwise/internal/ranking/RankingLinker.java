package dev.referent.pairwise.internal.ranking;

import dev.referent.core.GivenMention;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.List;
import java.util.Optional;

/** The default recipe's trained system. Found and given mentions each have their own ranker. */
public final class RankingLinker implements Linker {
  static final double DETECTING_SHARE = 0.4;

  final SpanDetector detector;
  final Ranker forFound;
  final Ranker forGiven;

  RankingLinker(SpanDetector detector, Ranker forFound, Ranker forGiven) {
    this.detector = detector;
    this.forFound = forFound;
    this.forGiven = forGiven;
  }

  public static RankingLinker read(BinaryReader in, Language language, FeatureSet features) {
    return new RankingLinker(
        SpanDetector.read(in, language),
        Ranker.read(in, language, features),
        Ranker.read(in, language, features));
  }

  @Override
  public void write(BinaryWriter out) {
    detector.write(out);
    forFound.write(out);
    forGiven.write(out);
  }

  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    Language language = detector.language();
    Optional<List<GivenMention>> given = analysis.document().mentions();
    List<DetectedMention> mentions =
        given
            .map(spans -> DetectedMention.given(language, analysis, spans))
            .orElseGet(() -> detector.detect(analysis, options.crew().during(0, DETECTING_SHARE)));
    return (given.isPresent() ? forGiven : forFound)
        .link(new Discourse(language, analysis, mentions, given.isPresent()), options);
  }
}
