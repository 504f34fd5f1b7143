package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Entity;
import dev.referent.core.internal.result.ResolvedEntity;
import java.util.ArrayList;
import java.util.List;

/** Keeps the entities that a call asks for, by type and by number of mentions. */
final class EntitySelection {
  private EntitySelection() {}

  /** Numbers the kept ones afresh. */
  static List<Entity> of(List<Entity> entities, Options options) {
    List<Entity> kept = new ArrayList<>();
    for (Entity each : entities) {
      if (each.mentions().size() >= options.minMentions().orElse(1)
          && (options.types().isEmpty() || options.types().contains(each.type()))) {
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
    return kept;
  }
}
