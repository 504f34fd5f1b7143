package dev.referent.clustering.internal;

import dev.referent.clustering.internal.metric.Metric;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.mentions.internal.DetectedMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One way from a Chinese document to its mentions, their distances and their clusters. */
interface Recipe {
  /** The paper's r. */
  double RADIUS = 1;

  /** {@code entities} holds, for each mention, the first mention of its entity. */
  record Clustering(Metric metric, int[] entities) {}

  /** In reading order. */
  List<DetectedMention> detect(Analysis analysis, Crew crew);

  Clustering cluster(Analysis analysis, List<Phrase> phrases, double radius);

  /** For each key, the position of the first that equals it. */
  static int[] firstsAlike(List<?> keys) {
    Map<Object, Integer> firsts = new HashMap<>();
    return IntStream.range(0, keys.size())
        .map(i -> firsts.computeIfAbsent(keys.get(i), unseen -> i))
        .toArray();
  }
}
