package dev.referent.core.internal.result;

import dev.referent.core.EntityType;
import dev.referent.core.KnownEntity;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Span;
import java.util.List;

/** The one implementation of {@link LinkedEntity}. */
public record TableEntity(
    String id,
    String name,
    List<String> aliases,
    EntityType type,
    List<Appearance> documents,
    List<String> context)
    implements LinkedEntity {
  public TableEntity {
    aliases = List.copyOf(aliases);
    documents = List.copyOf(documents);
    context = List.copyOf(context);
  }

  public static LinkedEntity of(KnownEntity known) {
    return new TableEntity(
        known.id(), known.name(), known.aliases(), EntityType.UNKNOWN, List.of(), List.of());
  }

  /** The one implementation of {@link LinkedEntity.Appearance}. */
  public record InDocument(String docKey, List<Span> spans, double confidence)
      implements Appearance {
    public InDocument {
      spans = List.copyOf(spans);
    }
  }
}
