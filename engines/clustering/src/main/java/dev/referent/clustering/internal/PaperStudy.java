package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.detection.BaseNounPhrases;
import dev.referent.clustering.internal.metric.Reading;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The experiments of Wang and Ngai's Tables 1, 3 and 4, and the paper's other readings. */
final class PaperStudy implements CorpusStudy {
  private static final int HEURISTIC_ROW = 3;

  private record Found(Analysis analysis, List<DetectedMention> mentions) {}

  @Override
  public Tables run(List<LabelledDocument> corpus, List<String> featureChanges) {
    Chinese chinese = Chinese.bundled();
    List<DistanceFunction> functions =
        FunctionNames.ofThePaper(FunctionNames.forRecipe(true, featureChanges));
    Recipe recipe = new PaperRecipe(chinese, functions);
    List<Found> gold = new ArrayList<>();
    List<Found> heuristic = new ArrayList<>();
    List<Found> parsed = new ArrayList<>();
    for (LabelledDocument labelled : corpus) {
      Analysis plain = chinese.analyze(Structures.of(labelled.document()));
      heuristic.add(new Found(plain, recipe.detect(plain, Crew.ALONE)));
      parsed.add(new Found(plain, BaseNounPhrases.detect(chinese, plain)));
      List<GivenMention> spans = new GoldLabels(labelled).spans();
      Analysis cut = chinese.analyze(Structures.of(labelled.document().withMentions(spans)));
      gold.add(new Found(cut, DetectedMention.given(chinese, cut, spans)));
    }
    List<AblationStep> removals = new ArrayList<>();
    for (DistanceFunction removed : functions) {
      removals.add(
          step(
              removed.title(),
              functions.size(),
              heuristic,
              kMeans(
                  new PaperRecipe(
                      chinese,
                      functions.stream().filter(function -> function != removed).toList()))));
    }
    removals.add(step("None (All Features)", -1, heuristic, kMeans(recipe)));
    Function<Found, int[]> apart = found -> IntStream.range(0, found.mentions.size()).toArray();
    return new Tables(
        List.of(step("Heuristics", -1, heuristic, apart), step("Parser-Based", -1, parsed, apart)),
        List.of(
            step("Gold Standard Entities", HEURISTIC_ROW, gold, kMeans(recipe)),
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
            step("Heuristic-Based Entity Recognition", -1, heuristic, kMeans(recipe)),
            step("Parsing-Based Entity Recognition", HEURISTIC_ROW, parsed, kMeans(recipe))),
        removals,
        readings(corpus, heuristic.stream().map(Found::analysis).toList(), functions));
  }

  private static List<AblationStep> readings(
      List<LabelledDocument> corpus, List<Analysis> analyses, List<DistanceFunction> functions) {
    Chinese chinese = Chinese.bundled();
    List<AblationStep> rows = new ArrayList<>();
    rows.add(reading("As chosen", -1, new PaperRecipe(chinese, functions), analyses));
    for (Reading reading : Reading.values()) {
      rows.add(
          reading(
              reading.title(),
              0,
              new PaperRecipe(chinese, functions, Set.of(reading)),
              reading == Reading.DICTIONARY_WORDS ? byDictionary(corpus) : analyses));
    }
    return rows;
  }

  private static List<Analysis> byDictionary(List<LabelledDocument> corpus) {
    Chinese chinese = Chinese.bundled().byDictionary();
    return corpus.stream().map(each -> chinese.analyze(Structures.of(each.document()))).toList();
  }

  /** Its note counts the pronouns whose entity has a noun or a name. */
  private static AblationStep reading(
      String name, int comparedWith, Recipe recipe, List<Analysis> analyses) {
    List<List<List<Span>>> predictions = new ArrayList<>();
    long pronouns = 0;
    long joined = 0;
    for (Analysis analysis : analyses) {
      Found found = new Found(analysis, recipe.detect(analysis, Crew.ALONE));
      List<LinkedMention> linked =
          ClusteringEngine.linked(found.mentions, kMeans(recipe).apply(found));
      predictions.add(LinkedMention.spanClusters(linked));
      for (List<LinkedMention> entity : LinkedMention.clusters(linked)) {
        long own = entity.stream().filter(mention -> mention.phrase().isPronoun()).count();
        pronouns += own;
        joined += own < entity.size() ? own : 0;
      }
    }
    return new AblationStep(
        name,
        comparedWith,
        joined + " of " + pronouns + " pronouns join a noun or name",
        predictions);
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

  private static Function<Found, int[]> kMeans(Recipe recipe) {
    return found ->
        recipe
            .cluster(
                found.analysis,
                found.mentions.stream().map(DetectedMention::phrase).toList(),
                Recipe.RADIUS)
            .entities();
  }

  private static int[] bySameWords(Found found) {
    return Recipe.firstsAlike(
        found.mentions.stream().map(mention -> mention.phrase().wording().extent()).toList());
  }
}
