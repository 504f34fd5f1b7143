package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.clustering.internal.context.Scene;
import dev.referent.clustering.internal.context.Tie;
import dev.referent.clustering.internal.kmeans.Blocks;
import dev.referent.clustering.internal.metric.ContextMetric;
import dev.referent.clustering.internal.metric.WeightedFunction;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.SpanDetector;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The default recipe: learned words and mentions, weighted functions and context, in blocks. */
record ContextRecipe(
    Chinese chinese, SpanDetector detector, List<WeightedFunction> functions, Set<Tie.Cause> causes)
    implements Recipe {
  private static final int BLOCK = 100;
  private static final double LEAST_CONFIDENCE_OF_A_REPEAT = 0.2;

  /** A doubtful span counts if its words are a sure name or pronoun elsewhere in the document. */
  @Override
  public List<DetectedMention> detect(Analysis analysis, Crew crew) {
    List<DetectedMention> found = detector.detect(analysis, crew);
    Set<String> sure =
        found.stream()
            .filter(
                mention ->
                    SpanDetector.isProbable(mention.confidence())
                        && mention.phrase().kind() != MentionKind.NOMINAL)
            .map(mention -> mention.phrase().wording().extent())
            .collect(Collectors.toSet());
    return found.stream()
        .filter(
            mention ->
                SpanDetector.isProbable(mention.confidence())
                    || (mention.confidence() >= LEAST_CONFIDENCE_OF_A_REPEAT
                        && sure.contains(mention.phrase().wording().extent())))
        .sorted(Comparator.comparing(DetectedMention::span))
        .toList();
  }

  @Override
  public Clustering cluster(Analysis analysis, List<Phrase> phrases, double radius) {
    ContextMetric metric =
        new ContextMetric(new Scene(analysis, chinese.gazetteer(), phrases), functions, causes);
    return new Clustering(
        metric, Blocks.cluster(phrases.size(), BLOCK, metric::between, metric, radius));
  }
}
