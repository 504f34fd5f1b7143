package dev.referent.linking.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of a document's named entity.
 *
 * @param bounds the start and end of each mention
 * @param names the fullest first
 * @param context the {@link Terms} around its mentions, and the names beside them
 * @param roles the terms that describe it: a person's posts, or the region of a place
 * @param tie the sighting of an unlike name that its document linked it to
 * @param chance that link's probability
 */
record Sighting(
    String docKey,
    int[] bounds,
    List<Name> names,
    EntityType type,
    Gender gender,
    @Nullable String knownId,
    int[] context,
    int[] roles,
    @Nullable Sighting tie,
    float chance) {
  static final Comparator<Sighting> IN_ORDER =
      Comparator.comparing(Sighting::docKey).thenComparing(Sighting::bounds, Arrays::compare);

  Name name() {
    return names.get(0);
  }

  List<Span> spans() {
    return IntStream.range(0, bounds.length / 2)
        .mapToObj(i -> new Span(bounds[2 * i], bounds[2 * i + 1]))
        .toList();
  }
}
