package dev.referent.core.internal.result;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import java.util.List;
import java.util.Optional;

/** The one implementation of {@link Entity}. */
public record ResolvedEntity(
    int id,
    Optional<String> knownId,
    String name,
    List<String> aliases,
    EntityType type,
    Optional<String> subtype,
    Gender gender,
    GrammaticalNumber number,
    List<Mention> mentions,
    List<Integer> members)
    implements Entity {
  public ResolvedEntity {
    aliases = List.copyOf(aliases);
    mentions = List.copyOf(mentions);
    members = List.copyOf(members);
  }

  /** The same entity among others, which gives it and its members other ids. */
  public static Entity numbered(Entity entity, int id, List<Integer> members) {
    return copy(entity, id, entity.mentions(), members);
  }

  static Entity copy(Entity entity, int id, List<Mention> mentions, List<Integer> members) {
    return new ResolvedEntity(
        id,
        entity.knownId(),
        entity.name(),
        entity.aliases(),
        entity.type(),
        entity.subtype(),
        entity.gender(),
        entity.number(),
        mentions,
        members);
  }

  @Override
  public String toString() {
    return name + " " + mentions;
  }
}
