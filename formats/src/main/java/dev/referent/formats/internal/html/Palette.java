package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.book.Role;
import dev.referent.formats.internal.table.EntitiesWriter;
import java.util.List;
import java.util.stream.Stream;

/** Colours entities by their weight in the text. The main ones share their colours with none. */
final class Palette {
  private static final int COLOURS = 10;
  private static final int RESERVED = 4;
  private static final int MAIN_CHARACTERS = 2;

  private final int[] colours;

  Palette(Resolution resolution) {
    List<Integer> ranked =
        Stream.concat(
                Role.in(resolution).stream().limit(MAIN_CHARACTERS).map(Role::entity),
                EntitiesWriter.mostMentionedFirst(resolution).stream())
            .map(Entity::id)
            .distinct()
            .toList();
    colours = new int[ranked.size()];
    for (int rank = 0; rank < colours.length; rank++) {
      colours[ranked.get(rank)] =
          rank < RESERVED ? rank : RESERVED + (rank - RESERVED) % (COLOURS - RESERVED);
    }
  }

  /** The attributes of an entity's mention, or of its place in the list. */
  String of(int entity) {
    return Attributes.data("e", entity) + colour(entity);
  }

  /** For what lights up with an entity, but is not one of the stops along its chain. */
  String about(int entity) {
    return Attributes.data("who", entity) + colour(entity);
  }

  private String colour(int entity) {
    return " class=\"c" + colours[entity] + "\"";
  }
}
