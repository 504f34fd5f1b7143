package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which gold entities list each span. */
final class GoldIndex {
  private final Map<Span, Set<Integer>> entitiesOf = new HashMap<>();

  GoldIndex(List<LabelledEntity> gold) {
    for (int entity = 0; entity < gold.size(); entity++) {
      for (LabelledMention mention : gold.get(entity).mentions()) {
        entitiesOf.computeIfAbsent(mention.span(), span -> new HashSet<>()).add(entity);
      }
    }
  }

  boolean has(Span span) {
    return entitiesOf.containsKey(span);
  }

  boolean corefer(Span a, Span b) {
    return !Collections.disjoint(
        entitiesOf.getOrDefault(a, Set.of()), entitiesOf.getOrDefault(b, Set.of()));
  }
}
