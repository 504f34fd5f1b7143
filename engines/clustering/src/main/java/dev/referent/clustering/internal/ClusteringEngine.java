package dev.referent.clustering.internal;

import dev.referent.clustering.internal.metric.Metric;
import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Settlement;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;

/** A loaded clustering model of either recipe. Its links have distances, not probabilities. */
record ClusteringEngine(Provenance provenance, Language language, Recipe recipe) implements Engine {
  private static final double DETECTING_SHARE = 0.6;
  private static final int RIVALS = 5;
  private static final int RIVALS_REACH = 100;

  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    List<DetectedMention> mentions = mentions(analysis, options.crew().during(0, DETECTING_SHARE));
    double radius = options.radius().orElse(Recipe.RADIUS);
    Recipe.Clustering clustering =
        recipe.cluster(analysis, mentions.stream().map(DetectedMention::phrase).toList(), radius);
    List<LinkedMention> linked = linked(mentions, clustering.entities());
    List<Explanation> explanations = new ArrayList<>();
    for (int i = 0; options.explain() && i < linked.size(); i++) {
      Interruption.check();
      explanations.add(
          new Reasons(
              mentions.get(i).span(),
              Optional.empty(),
              Optional.empty(),
              radius,
              rivals(mentions, clustering, i, linked.get(i).antecedent()),
              Explanation.Scale.DISTANCE));
    }
    // The paper knows nothing of speakers.
    boolean paper = provenance.recipe().equals(Provenance.PAPER_RECIPE);
    return Settlement.ofOwnDecoding(
        language,
        paper ? analysis.withoutTurns() : analysis,
        new Links(linked, explanations),
        options);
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

  private List<DetectedMention> mentions(Analysis analysis, Crew crew) {
    return analysis
        .document()
        .mentions()
        .map(given -> DetectedMention.given(language, analysis, given))
        .orElseGet(() -> recipe.detect(analysis, crew));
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
            new Reasons.Scored(
                mentions.get(rival.getKey()).span(),
                rival.getValue(),
                OptionalDouble.empty(),
                metric.shares(rival.getKey(), mention).stream()
                    .sorted(Comparator.comparingDouble(share -> -Math.abs(share.weight())))
                    .toList()));
      }
    }
    return rivals;
  }
}
