package dev.referent.pairwise.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/** Invented documents so regular that a model learns them in seconds. */
final class TinyCorpus {
  private static final List<String> WOMEN = List.of("Mary", "Susan", "Ines", "Laura", "Alice");
  private static final List<String> MEN = List.of("John", "Peter", "Tomas", "David", "Henry");
  private static final List<String> THINGS = List.of("pump", "truck", "boat", "lamp", "clock");

  private TinyCorpus() {}

  static Corpus of(int documents, long seed) {
    Random random = new Random(seed);
    List<LabelledDocument> labelled = new ArrayList<>();
    for (int i = 0; i < documents; i++) {
      List<String> people =
          new ArrayList<>(
              List.of(
                  "[1 " + WOMEN.get(random.nextInt(5)) + "]",
                  "[2 " + MEN.get(random.nextInt(5)) + "]"));
      String thing = THINGS.get(random.nextInt(5));
      List<String> rest =
          new ArrayList<>(
              List.of(
                  "[1 She] smiled.",
                  "[2 He] paid.",
                  "[3 It] broke.",
                  "[3 The " + thing + "] fell.",
                  people.get(0) + " thanked [2 him]."));
      Collections.shuffle(people, random);
      Collections.shuffle(rest, random);
      labelled.add(
          Marked.document(
              people.get(0)
                  + " bought [3 a "
                  + thing
                  + "] from "
                  + people.get(1)
                  + ". "
                  + String.join(" ", rest)));
    }
    return new Corpus("tiny", "Apache-2.0", labelled);
  }

  static TrainingJob job(String recipe, long seed, String... featureChanges) {
    return new TrainingJob(
        "en",
        "tiny",
        recipe,
        of(60, 1),
        of(6, 2),
        List.of(),
        List.of(),
        List.of(featureChanges),
        false,
        OptionalInt.of(12),
        seed,
        (measure, gold, predictions) -> rightEntities(gold, predictions),
        Progress.SILENT);
  }

  /** The percentage of gold entities that were found whole. */
  static double rightEntities(List<LabelledDocument> gold, List<List<List<Span>>> predictions) {
    return IntStream.range(0, gold.size())
        .flatMap(
            i ->
                gold.get(i).entities().stream()
                    .mapToInt(
                        entity ->
                            predictions
                                    .get(i)
                                    .contains(
                                        entity.mentions().stream()
                                            .map(LabelledMention::span)
                                            .sorted()
                                            .toList())
                                ? 100
                                : 0))
        .average()
        .orElseThrow();
  }
}
