package dev.referent.core.internal.result;

import dev.referent.core.KnownEntity;
import org.jspecify.annotations.Nullable;

/** Who the user says that an entity is: a known entity, with its id, or else a speaker. */
public record Identity(@Nullable String knownId, String name) {
  public static Identity of(KnownEntity entity) {
    return new Identity(entity.id(), entity.name());
  }
}
