package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.clustering.internal.metric.Metric;
import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Resolutions;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A loaded clustering model of either recipe. Its links have distances, not probabilities. */
record ClusteringEngine(Provenance provenance, Chinese chinese, Recipe recipe) implements Engine {
  private static final int RIVALS = 5;
  private static final int RIVALS_REACH = 100;

  @Override
  public Resolution resolve(Document document, ResolveOptions options) {
    Analysis analysis = recipe.analyze(document);
    List<DetectedMention> mentions = mentions(analysis);
    List<LinkedMention> linked = linked(mentions, cluster(analysis, mentions, options).entities());
    return Resolutions.of(provenance, chinese, analysis, linked, options);
  }

  @Override
  public List<Explanation> explain(Document document, ResolveOptions options) {
    Analysis analysis = recipe.analyze(document);
    List<DetectedMention> mentions = mentions(analysis);
    Recipe.Clustering clustering = cluster(analysis, mentions, options);
    List<LinkedMention> linked = linked(mentions, clustering.entities());
    List<Explanation> explanations = new ArrayList<>();
    for (int i = 0; i < linked.size(); i++) {
      int antecedent = linked.get(i).antecedent();
      explanations.add(
          new Explanation(
              mentions.get(i).span(),
              antecedent < 0 ? null : mentions.get(antecedent).span(),
              options.radius().orElse(Recipe.RADIUS),
              rivals(mentions, clustering, i, antecedent),
              Explanation.Scale.DISTANCE));
    }
    return explanations;
  }

  /** Each mention's antecedent is the one before it in its entity. */
  static List<LinkedMention> linked(List<DetectedMention> mentions, int[] entities) {
    int[] latest = new int[entities.length];
    List<LinkedMention> linked = new ArrayList<>();
    for (int i = 0; i < entities.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      linked.add(
          new LinkedMention(
              mentions.get(i).span(),
              phrase,
              entities[i] == i ? -1 : latest[entities[i]],
              LinkedMention.NO_PROBABILITY,
              true,
              phrase.listedType().isEmpty() ? null : phrase.listedType()));
      latest[entities[i]] = i;
    }
    return linked;
  }

  private List<DetectedMention> mentions(Analysis analysis) {
    return analysis
        .document()
        .mentions()
        .map(given -> DetectedMention.given(chinese, analysis, given))
        .orElseGet(() -> recipe.detect(analysis));
  }

  private Recipe.Clustering cluster(
      Analysis analysis, List<DetectedMention> mentions, ResolveOptions options) {
    return recipe.cluster(
        analysis,
        mentions.stream().map(DetectedMention::phrase).toList(),
        options.radius().orElse(Recipe.RADIUS));
  }

  /** The antecedent, and then the nearest earlier mention of each of the nearest other entities. */
  private static List<Explanation.Rival> rivals(
      List<DetectedMention> mentions, Recipe.Clustering clustering, int mention, int antecedent) {
    Metric metric = clustering.metric();
    Map<Integer, Double> distances = new HashMap<>();
    IntStream.concat(IntStream.of(antecedent), IntStream.range(mention - RIVALS_REACH, mention))
        .filter(other -> other >= 0)
        .forEach(other -> distances.put(other, metric.between(other, mention)));
    Set<Integer> shown = new HashSet<>();
    List<Explanation.Rival> rivals = new ArrayList<>();
    Comparator<Map.Entry<Integer, Double>> order =
        Comparator.<Map.Entry<Integer, Double>, Boolean>comparing(
                each -> each.getKey() != antecedent)
            .thenComparing(Map.Entry::getValue)
            .thenComparing(each -> -each.getKey());
    for (Map.Entry<Integer, Double> rival : distances.entrySet().stream().sorted(order).toList()) {
      if (rivals.size() < RIVALS && shown.add(clustering.entities()[rival.getKey()])) {
        rivals.add(
            new Explanation.Rival(
                mentions.get(rival.getKey()).span(),
                rival.getValue(),
                LinkedMention.NO_PROBABILITY,
                metric.shares(rival.getKey(), mention).stream()
                    .sorted(Comparator.comparingDouble(share -> -Math.abs(share.weight())))
                    .toList()));
      }
    }
    return rivals;
  }
}
