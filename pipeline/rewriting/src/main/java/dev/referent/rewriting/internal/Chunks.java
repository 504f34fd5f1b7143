package dev.referent.rewriting.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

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

  List<Change> in(Span chunk) {
    Interruption.check();
    Set<Integer> named = new HashSet<>();
    return mentions.tailMap(new Span(chunk.start(), Integer.MAX_VALUE)).values().stream()
        .takeWhile(change -> change.mention().start() < chunk.end())
        .filter(
            change ->
                chunk.contains(change.mention())
                    && change.edits().stream().allMatch(edit -> chunk.contains(edit.span()))
                    && named.add(change.entity()))
        .toList();
  }
}
