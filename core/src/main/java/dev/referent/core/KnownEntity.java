package dev.referent.core;

import java.util.List;
import java.util.Objects;

/**
 * An entity that the user already has. Mentions by any of its names are joined, are kept apart from
 * those of other known entities, and give an {@link Entity} with its name and id.
 */
public record KnownEntity(String id, String name, List<String> aliases) {
  /** Throws {@link IllegalArgumentException} for a blank name or alias. */
  public KnownEntity {
    Objects.requireNonNull(id, "id");
    aliases = List.copyOf(aliases);
    if (name.isBlank() || aliases.stream().anyMatch(String::isBlank)) {
      throw new IllegalArgumentException(
          "a name or alias of the known entity '" + id + "' is blank");
    }
  }

  /** One whose id is its name. */
  public static KnownEntity of(String name, String... aliases) {
    return new KnownEntity(name, name, List.of(aliases));
  }
}
