package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * A stretch of text to mark on the page.
 *
 * @param entity -1 for a gold mention that was missed
 * @param fault what the gold labels say against it, or the empty string
 */
record Mark(Span span, int entity, OptionalDouble probability, String fault) {
  static final List<String> FAULTS =
      List.of("wrong link", "missed link", "not a mention", "missed mention");

  /** In reading order. */
  static List<Mark> of(Resolution resolution, Optional<List<LabelledEntity>> gold) {
    Map<Span, LabelledEntity> goldOf = new HashMap<>();
    gold.orElse(List.of())
        .forEach(
            entity -> entity.mentions().forEach(mention -> goldOf.put(mention.span(), entity)));
    Map<Span, Mark> marks = new TreeMap<>();
    for (Entity entity : resolution.entities()) {
      for (Mention mention : entity.mentions()) {
        marks.put(
            mention.span(),
            new Mark(
                mention.span(),
                entity.id(),
                mention.probability(),
                gold.isEmpty() ? "" : fault(mention, goldOf)));
      }
    }
    goldOf.forEach(
        (span, entity) -> {
          if (entity.mentions().size() > 1) {
            marks.putIfAbsent(span, new Mark(span, -1, OptionalDouble.empty(), FAULTS.get(3)));
          }
        });
    return List.copyOf(marks.values());
  }

  private static String fault(Mention mention, Map<Span, LabelledEntity> goldOf) {
    LabelledEntity own = goldOf.get(mention.span());
    if (own == null) {
      return FAULTS.get(2);
    }
    Span first = own.mentions().get(0).span();
    return mention
        .antecedent()
        .map(
            span ->
                goldOf.containsKey(span)
                        && goldOf.getOrDefault(span, own).mentions().get(0).span().equals(first)
                    ? ""
                    : FAULTS.get(0))
        .orElse(first.equals(mention.span()) ? "" : FAULTS.get(1));
  }
}
