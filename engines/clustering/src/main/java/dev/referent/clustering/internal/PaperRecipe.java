package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.detection.TagHeuristics;
import dev.referent.clustering.internal.kmeans.Blocks;
import dev.referent.clustering.internal.metric.Metric;
import dev.referent.clustering.internal.metric.PaperMetric;
import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.mentions.internal.DetectedMention;
import java.util.List;

/** Wang and Ngai's system to the letter. It has no trained part beyond the tagger. */
record PaperRecipe(Chinese chinese, List<DistanceFunction> functions) implements Recipe {
  // The paper compares every two mentions, which past this many takes minutes.
  private static final int MOST_MENTIONS = 3000;

  @Override
  public List<DetectedMention> detect(Analysis analysis) {
    return TagHeuristics.detect(chinese, analysis);
  }

  @Override
  public Clustering cluster(Analysis analysis, List<Phrase> phrases, double radius) {
    if (phrases.size() > MOST_MENTIONS) {
      throw new ReferentException(
          Setting.RECIPE,
          "the document has "
              + phrases.size()
              + " mentions, and the paper's recipe takes at most "
              + MOST_MENTIONS
              + "; use the default recipe");
    }
    Metric metric = new PaperMetric(analysis, chinese.gazetteer(), phrases, functions);
    return new Clustering(
        metric,
        Blocks.cluster(
            phrases.size(), MOST_MENTIONS, metric::between, (mention, start) -> List.of(), radius));
  }
}
