package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One side's distinct spans, numbered from 0, and its entities as lists of those numbers. */
record NumberedMentions(
    List<LabelledMention> mentions, Map<Span, Integer> numbers, List<int[]> entities) {
  static final int UNMATCHED = -1;

  static NumberedMentions of(List<LabelledEntity> entities, boolean singletons) {
    NumberedMentions side =
        new NumberedMentions(new ArrayList<>(), new HashMap<>(), new ArrayList<>());
    for (LabelledEntity entity : entities) {
      if (entity.mentions().size() >= (singletons ? 1 : 2)) {
        side.entities.add(entity.mentions().stream().mapToInt(side::number).toArray());
      }
    }
    return side;
  }

  private int number(LabelledMention mention) {
    Integer earlier = numbers.putIfAbsent(mention.span(), mentions.size());
    if (earlier != null) {
      return earlier;
    }
    mentions.add(mention);
    return mentions.size() - 1;
  }

  /** For each mention, the number that the same span has on the other side. */
  int[] numbersIn(NumberedMentions other) {
    return mentions.stream()
        .mapToInt(mention -> other.numbers.getOrDefault(mention.span(), UNMATCHED))
        .toArray();
  }

  List<LabelledMention> headedBy(HeadFinder heads) {
    return mentions.stream()
        .map(
            m ->
                m.head() != null
                    ? m
                    : new LabelledMention(m.span(), heads.headOf(m.span()), m.kind()))
        .toList();
  }
}
