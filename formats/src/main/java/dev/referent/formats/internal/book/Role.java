package dev.referent.formats.internal.book;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.formats.internal.table.EntitiesWriter;
import java.util.List;

/**
 * A character of a story.
 *
 * @param lines how many quotations they say
 */
public record Role(Entity entity, int lines) {
  /** The people who have a name or speak, and whatever else does both. The most mentioned first. */
  public static List<Role> in(Resolution resolution) {
    int[] lines = new int[resolution.entities().size()];
    resolution.quotations().forEach(quote -> quote.speaker().ifPresent(id -> lines[id]++));
    return EntitiesWriter.mostMentionedFirst(resolution).stream()
        .map(entity -> new Role(entity, lines[entity.id()]))
        .filter(Role::isCharacter)
        .toList();
  }

  private boolean isCharacter() {
    boolean named =
        entity.knownId().isPresent()
            || entity.mentions().stream().anyMatch(mention -> mention.kind() == MentionKind.NAME);
    return entity.members().isEmpty()
        && entity.number() != GrammaticalNumber.PLURAL
        && (entity.type() == EntityType.PERSON ? named || lines > 0 : named && lines > 0);
  }

  public int mentions() {
    return entity.mentions().size();
  }

  public Span first() {
    return entity.mentions().get(0).span();
  }
}
