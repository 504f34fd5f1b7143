package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import java.util.Arrays;
import java.util.List;

/** Entities written as words: "abc de" is two entities, and each letter is a one-token span. */
final class Letters {
  private Letters() {}

  static List<List<Span>> clusters(String entities) {
    return Arrays.stream(entities.split(" ", -1))
        .filter(word -> !word.isEmpty())
        .map(word -> word.chars().mapToObj(c -> new Span(c - 'a', c - 'a' + 1)).toList())
        .toList();
  }

  static List<LabelledEntity> entities(String entities) {
    return Entities.ofSpans(clusters(entities));
  }

  static Scores score(String key, String response) {
    return new Scorer(Match.EXACT, true).score(entities(key), entities(response));
  }
}
