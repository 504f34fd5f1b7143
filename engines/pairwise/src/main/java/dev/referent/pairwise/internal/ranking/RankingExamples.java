package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.mentions.internal.AnalysedDocument;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.pairwise.internal.discourse.Discourse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** A ranker's training documents, which differ from round to round. */
final class RankingExamples {
  // Bounds the memory of one pass; a longer document is learned from in pieces.
  private static final int MOST_MENTIONS = 1000;
  private static final int MENTIONS_PER_BATCH = 150;
  // Most users have no speakers to give, so the model must do well both ways.
  private static final double SHARE_WITHOUT_SPEAKERS = 0.6;

  /** One analysis of a document, and the mentions to rank in it. */
  record Version(Analysis analysis, List<DetectedMention> mentions) {}

  record Source(List<Version> versions, boolean mentionsGiven, AnalysedDocument document) {
    /** The detector should not have been trained on the document, or it would look flawless. */
    static Source found(AnalysedDocument document, SpanDetector detector) {
      return new Source(
          document.views().stream().map(view -> new Version(view, detector.detect(view))).toList(),
          false,
          document);
    }

    static Source given(AnalysedDocument document, Language language) {
      return new Source(
          document.views().stream()
              .map(
                  view ->
                      new Version(
                          view, DetectedMention.given(language, view, document.gold().spans())))
              .toList(),
          true,
          document);
    }
  }

  private final Language language;
  private final SplittableRandom random;
  private final List<Source> own;
  private final List<List<Source>> auxiliary;
  private final double auxiliaryShare;

  RankingExamples(
      Language language,
      SplittableRandom random,
      List<Source> own,
      List<List<Source>> auxiliary,
      double auxiliaryShare) {
    this.language = language;
    this.random = random;
    this.own = own;
    this.auxiliary = auxiliary;
    this.auxiliaryShare = auxiliaryShare;
  }

  /** All of the model's own corpus, and if asked a fresh sample of each auxiliary one. */
  List<List<RankingLoss.Example>> batches(boolean withAuxiliary) {
    List<RankingLoss.Example> examples = new ArrayList<>();
    int ownMentions = 0;
    for (Source source : own) {
      ownMentions += draw(source, 0, examples);
    }
    for (int corpus = 0; withAuxiliary && corpus < auxiliary.size(); corpus++) {
      List<Source> sources = new ArrayList<>(auxiliary.get(corpus));
      Collections.shuffle(sources, new Random(random.nextLong()));
      int mentions = 0;
      for (int i = 0; i < sources.size() && mentions < auxiliaryShare * ownMentions; i++) {
        mentions += draw(sources.get(i), corpus + 1, examples);
      }
    }
    List<List<RankingLoss.Example>> batches = new ArrayList<>();
    int inBatch = MENTIONS_PER_BATCH;
    for (RankingLoss.Example example : examples) {
      if (inBatch >= MENTIONS_PER_BATCH) {
        batches.add(new ArrayList<>());
        inBatch = 0;
      }
      batches.get(batches.size() - 1).add(example);
      inBatch += example.discourse().mentions().size();
    }
    return batches;
  }

  private int draw(Source source, int corpus, List<RankingLoss.Example> examples) {
    Version version = source.versions.get(random.nextInt(source.versions.size()));
    Analysis analysis =
        random.nextDouble() < SHARE_WITHOUT_SPEAKERS
            ? version.analysis.withoutTurns()
            : version.analysis;
    List<DetectedMention> mentions = version.mentions;
    for (int start = 0; start < mentions.size(); start += MOST_MENTIONS) {
      List<DetectedMention> piece =
          mentions.subList(start, Math.min(mentions.size(), start + MOST_MENTIONS));
      examples.add(
          new RankingLoss.Example(
              new Discourse(language, analysis, piece, source.mentionsGiven),
              source.document.gold(),
              source.document.partial(),
              corpus));
    }
    return mentions.size();
  }
}
