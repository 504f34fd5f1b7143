package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A training document with its answers.
 *
 * @param views the analysis, and then noisy ones. The parser may have been trained on this very
 *     text, and the noise brings back the errors that it makes on new text.
 */
public record AnalysedDocument(List<Analysis> views, GoldLabels gold) {
  public static AnalysedDocument of(
      Language language, LabelledDocument labelled, int noisyViews, SplittableRandom random) {
    Structure structure = Structures.of(labelled.document());
    List<Analysis> views = new ArrayList<>(List.of(language.analyze(structure)));
    for (int i = 0; i < noisyViews; i++) {
      views.add(language.analyzeWithNoise(structure, random.nextLong()));
    }
    return new AnalysedDocument(views, new GoldLabels(labelled));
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

  public Analysis plain() {
    return views.get(0);
  }
}
