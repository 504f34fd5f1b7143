package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.pairwise.internal.discourse.GoldLabels;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A training document with its answers.
 *
 * @param views the analysis, and then noisy ones. The parser may have been trained on this very
 *     text, and the noise brings back the errors that it makes on new text.
 */
record AnalysedDocument(List<Analysis> views, GoldLabels gold) {
  static AnalysedDocument of(
      Language language, LabelledDocument labelled, int noisyViews, SplittableRandom random) {
    List<Analysis> views = new ArrayList<>(List.of(language.analyze(labelled.document())));
    for (int i = 0; i < noisyViews; i++) {
      views.add(language.analyzeWithNoise(labelled.document(), random.nextLong()));
    }
    return new AnalysedDocument(views, new GoldLabels(labelled));
  }

  Analysis plain() {
    return views.get(0);
  }
}
