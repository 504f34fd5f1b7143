package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.detection.BaseNounPhrases;
import dev.referent.clustering.internal.detection.TagHeuristics;
import dev.referent.core.GivenMention;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The experiments of Wang and Ngai's Tables 1, 3 and 4. */
final class PaperStudy implements CorpusStudy {
  private static final int HEURISTIC_ROW = 3;

  private record Found(Analysis analysis, List<DetectedMention> mentions) {}

  @Override
  public Tables run(List<LabelledDocument> corpus, List<String> featureChanges) {
    Chinese chinese = Chinese.bundled();
    List<DistanceFunction> functions =
        FunctionNames.ofThePaper(FunctionNames.forRecipe(true, featureChanges));
    List<Found> gold = new ArrayList<>();
    List<Found> heuristic = new ArrayList<>();
    List<Found> parsed = new ArrayList<>();
    for (LabelledDocument labelled : corpus) {
      Analysis plain = chinese.byDictionary().analyze(Structures.of(labelled.document()));
      heuristic.add(new Found(plain, TagHeuristics.detect(chinese, plain)));
      parsed.add(new Found(plain, BaseNounPhrases.detect(chinese, plain)));
      List<GivenMention> spans = new GoldLabels(labelled).spans();
      Analysis cut =
          chinese.byDictionary().analyze(Structures.of(labelled.document().withMentions(spans)));
      gold.add(new Found(cut, DetectedMention.given(chinese, cut, spans)));
    }
    List<AblationStep> removals = new ArrayList<>();
    for (DistanceFunction removed : functions) {
      removals.add(
          step(
              removed.title(),
              functions.size(),
              heuristic,
              kMeans(functions.stream().filter(function -> function != removed).toList())));
    }
    removals.add(step("None (All Features)", -1, heuristic, kMeans(functions)));
    Function<Found, int[]> apart = found -> IntStream.range(0, found.mentions.size()).toArray();
    return new Tables(
        List.of(step("Heuristics", -1, heuristic, apart), step("Parser-Based", -1, parsed, apart)),
        List.of(
            step("Gold Standard Entities", HEURISTIC_ROW, gold, kMeans(functions)),
            step(
                "Baseline (Heuristic-based Entities)",
                HEURISTIC_ROW,
                heuristic,
                found -> new int[found.mentions.size()]),
            step(
                "Baseline (Noun Phrase Match Only)",
                HEURISTIC_ROW,
                heuristic,
                PaperStudy::bySameWords),
            step("Heuristic-Based Entity Recognition", -1, heuristic, kMeans(functions)),
            step("Parsing-Based Entity Recognition", HEURISTIC_ROW, parsed, kMeans(functions))),
        removals);
  }

  private static AblationStep step(
      String name, int comparedWith, List<Found> documents, Function<Found, int[]> entities) {
    return new AblationStep(
        name,
        comparedWith,
        "",
        documents.stream()
            .map(
                found ->
                    LinkedMention.spanClusters(
                        ClusteringEngine.linked(found.mentions, entities.apply(found))))
            .toList());
  }

  private static Function<Found, int[]> kMeans(List<DistanceFunction> functions) {
    Recipe recipe = new PaperRecipe(Chinese.bundled(), functions);
    return found ->
        recipe
            .cluster(
                found.analysis,
                found.mentions.stream().map(DetectedMention::phrase).toList(),
                Recipe.RADIUS)
            .entities();
  }

  private static int[] bySameWords(Found found) {
    Map<String, Integer> firsts = new HashMap<>();
    int[] entities = new int[found.mentions.size()];
    for (int i = 0; i < entities.length; i++) {
      int mention = i;
      entities[i] =
          firsts.computeIfAbsent(
              found.mentions.get(i).phrase().wording().extent(), unseen -> mention);
    }
    return entities;
  }
}
