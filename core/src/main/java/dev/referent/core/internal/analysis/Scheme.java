package dev.referent.core.internal.analysis;

import dev.referent.core.EntityType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A family of corpora's view of what counts as a mention.
 *
 * @param labels its own labels for each type of entity, other than the type's name
 */
public record Scheme(String name, Map<EntityType, List<String>> labels) {
  /** The type that a label stands for in any letter case, if the scheme has the label. */
  public Optional<EntityType> typeOf(String label) {
    return Stream.of(EntityType.values())
        .filter(type -> type != EntityType.UNKNOWN)
        .filter(
            type ->
                label.equalsIgnoreCase(type.name())
                    || labels.getOrDefault(type, List.of()).stream()
                        .anyMatch(label::equalsIgnoreCase))
        .findFirst();
  }
}
