package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.detection.NineClasses;
import dev.referent.clustering.internal.detection.TagHeuristics;
import dev.referent.clustering.internal.kmeans.ModifiedKMeans;
import dev.referent.clustering.internal.metric.Metric;
import dev.referent.clustering.internal.metric.PaperMetric;
import dev.referent.clustering.internal.metric.Reading;
import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.mentions.internal.DetectedMention;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Wang and Ngai's system to the letter. It has no trained part beyond words and tags. */
record PaperRecipe(Chinese chinese, List<DistanceFunction> functions, Set<Reading> readings)
    implements Recipe {
  // The paper compares every two mentions, which past this many takes minutes.
  private static final int MOST_MENTIONS = 3000;

  PaperRecipe(Chinese chinese, List<DistanceFunction> functions) {
    this(chinese, functions, Set.of());
  }

  @Override
  public List<DetectedMention> detect(Analysis analysis, Crew crew) {
    return TagHeuristics.detect(chinese, analysis).stream()
        .filter(
            mention ->
                readings.contains(Reading.EVERY_PHRASE)
                    || NineClasses.mayHold(mention.phrase(), chinese.gazetteer()))
        .toList();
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
    Metric metric = new PaperMetric(analysis, chinese.gazetteer(), phrases, functions, readings);
    int[] centroids = ModifiedKMeans.cluster(phrases.size(), metric::between, width(), radius);
    return new Clustering(metric, Recipe.firstsAlike(Arrays.stream(centroids).boxed().toList()));
  }

  private ModifiedKMeans.Width width() {
    if (readings.contains(Reading.DIAMETER)) {
      return ModifiedKMeans.Width.DIAMETER;
    }
    return readings.contains(Reading.MEAN_DISTANCE)
        ? ModifiedKMeans.Width.MEAN
        : ModifiedKMeans.Width.RADIUS;
  }
}
