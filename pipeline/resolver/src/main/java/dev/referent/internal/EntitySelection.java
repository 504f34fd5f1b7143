package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Entity;
import dev.referent.core.internal.result.ResolvedEntity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps the entities that a call asks for, by type and by number of mentions. */
final class EntitySelection {
  private EntitySelection() {}

  /** Numbers the kept ones afresh. A group that loses a member has none. */
  static List<Entity> of(List<Entity> entities, Options options) {
    Map<Integer, Integer> ids = new LinkedHashMap<>();
    for (Entity each : entities) {
      if (each.mentions().size() >= options.minMentions().orElse(1)
          && (options.types().isEmpty() || options.types().contains(each.type()))) {
        ids.put(each.id(), ids.size());
      }
    }
    List<Entity> kept = new ArrayList<>();
    ids.forEach(
        (old, id) -> {
          List<Integer> members = entities.get(old).members();
          kept.add(
              ResolvedEntity.numbered(
                  entities.get(old),
                  id,
                  ids.keySet().containsAll(members)
                      ? members.stream().map(ids::get).toList()
                      : List.of()));
        });
    return kept;
  }
}
