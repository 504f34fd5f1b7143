package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.OffsetMap;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.structure.internal.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A training document with its answers.
 *
 * @param views the analysis, and then noisy ones. The parser may have been trained on this very
 *     text, and the noise brings back the errors that it makes on new text.
 * @param partial whether a noun phrase that is not marked may still be a mention
 */
public record AnalysedDocument(List<Analysis> views, GoldLabels gold, boolean partial) {
  public static AnalysedDocument of(
      Language language, LabelledDocument labelled, int noisyViews, SplittableRandom random) {
    Structure structure = Prose.of(labelled.document()).structure(language);
    List<Analysis> views = new ArrayList<>(List.of(language.analyze(structure)));
    for (int i = 0; i < noisyViews; i++) {
      views.add(language.analyzeWithNoise(structure, random.nextLong()));
    }
    return new AnalysedDocument(
        views, new GoldLabels(inProse(labelled, structure, views.get(0))), false);
  }

  /** Without the mentions that the markup hides. */
  private static LabelledDocument inProse(
      LabelledDocument labelled, Structure structure, Analysis analysis) {
    OffsetMap offsets = structure.origin().offsets();
    if (offsets.isSame()) {
      return labelled;
    }
    List<LabelledEntity> entities = new ArrayList<>();
    for (LabelledEntity entity : labelled.entities()) {
      List<LabelledMention> mentions =
          entity.spans().stream()
              .map(offsets::fromSource)
              .filter(
                  span ->
                      span.length() > 0
                          && analysis.firstTokenOf(span) <= analysis.lastTokenOf(span))
              .map(LabelledMention::of)
              .toList();
      if (!mentions.isEmpty()) {
        entities.add(new LabelledEntity(entity.type(), mentions));
      }
    }
    return new LabelledDocument(labelled.key(), structure.document(), entities, List.of());
  }

  public static List<AnalysedDocument> ofAll(
      Language language,
      Corpus corpus,
      int noisyViews,
      SplittableRandom random,
      Progress progress) {
    List<AnalysedDocument> analysed = new ArrayList<>();
    for (LabelledDocument document : corpus.documents()) {
      analysed.add(of(language, document, noisyViews, random));
      progress.step("analysing " + corpus.name(), analysed.size(), corpus.documents().size(), "");
    }
    return analysed;
  }

  public AnalysedDocument asPartial() {
    return new AnalysedDocument(views, gold, true);
  }

  /** If partial, with a singleton for each probable mention that is at odds with no marked one. */
  public AnalysedDocument completedBy(SpanDetector detector) {
    if (!partial) {
      return this;
    }
    List<DetectedMention> marked =
        DetectedMention.given(detector.language(), plain(), gold.spans());
    LabelledDocument labelled = gold.document();
    List<LabelledEntity> entities = new ArrayList<>(labelled.entities());
    for (DetectedMention found : detector.detect(plain())) {
      if (SpanDetector.isProbable(found.confidence())
          && marked.stream()
              .noneMatch(other -> SpanDetector.clash(found.phrase(), other.phrase()))) {
        entities.add(new LabelledEntity(null, List.of(LabelledMention.of(found.span()))));
      }
    }
    return new AnalysedDocument(
        views,
        new GoldLabels(
            new LabelledDocument(labelled.key(), labelled.document(), entities, labelled.tree())),
        true);
  }

  public Analysis plain() {
    return views.get(0);
  }
}
