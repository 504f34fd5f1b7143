package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Chooses the changes that let each chunk stand alone: at most one for each entity. */
final class Chunks {
  private static final int MOST_COVERINGS = 20;
  private static final int ALWAYS_ALLOWED = 1_000_000;

  private final NavigableMap<Span, Change> mentions = new TreeMap<>();

  /** A change without edits is a mention that names its entity already. */
  Chunks(List<Change> changes) {
    changes.forEach(change -> mentions.put(change.mention(), change));
  }

  /** Each chunk's text is kept, so many that overlap would take the square of a text's memory. */
  static void requireWithinLimit(List<Span> chunks, int textLength) {
    long total = chunks.stream().mapToLong(Span::length).sum();
    if (total > Math.max(ALWAYS_ALLOWED, (long) MOST_COVERINGS * textLength)) {
      throw new ReferentException(
          Setting.CHUNKS,
          "the chunks hold "
              + total
              + " characters together, over the limit of "
              + MOST_COVERINGS
              + " times the text's length; let them overlap less");
    }
  }

  /** For each chunk, the ids of the entities that it mentions. */
  static List<List<Integer>> entitiesIn(List<Span> chunks, List<Entity> entities) {
    NavigableMap<Span, Integer> ids = new TreeMap<>();
    for (Entity entity : chunks.isEmpty() ? List.<Entity>of() : entities) {
      entity.mentions().forEach(mention -> ids.put(mention.span(), entity.id()));
    }
    return chunks.stream().map(chunk -> within(chunk, ids).distinct().toList()).toList();
  }

  private static <T> Stream<T> within(Span chunk, NavigableMap<Span, T> byMention) {
    Interruption.check();
    return byMention.tailMap(new Span(chunk.start(), Integer.MAX_VALUE)).entrySet().stream()
        .takeWhile(each -> each.getKey().start() < chunk.end())
        .filter(each -> chunk.contains(each.getKey()))
        .map(Map.Entry::getValue);
  }

  List<Change> in(Span chunk) {
    Set<Integer> named = new HashSet<>();
    return within(chunk, mentions)
        .filter(
            change ->
                change.edits().stream().allMatch(edit -> chunk.contains(edit.span()))
                    && named.add(change.entity()))
        .toList();
  }
}
