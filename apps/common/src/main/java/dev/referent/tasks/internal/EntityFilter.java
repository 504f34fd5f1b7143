package dev.referent.tasks.internal;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Resolution;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import java.util.ArrayList;
import java.util.List;

/** Which entities to keep. No types means all. */
public record EntityFilter(List<EntityType> types, int leastMentions) {
  public static final EntityFilter ALL = new EntityFilter(List.of(), 1);

  /** Numbers the kept ones afresh. */
  Resolution apply(Resolution resolution) {
    List<Entity> kept = new ArrayList<>();
    for (Entity each : resolution.entities()) {
      if (each.mentions().size() >= leastMentions
          && (types.isEmpty() || types.contains(each.type()))) {
        kept.add(
            new ResolvedEntity(
                kept.size(),
                each.knownId(),
                each.name(),
                each.aliases(),
                each.type(),
                each.subtype(),
                each.gender(),
                each.number(),
                each.mentions()));
      }
    }
    return new ResolvedDocument(
        resolution.document(),
        resolution.language(),
        kept,
        resolution.warnings(),
        resolution.explanations(),
        ResolvedDocument.Basis.of(resolution));
  }
}
