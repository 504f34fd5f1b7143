package dev.referent.rewriting.internal;

import dev.referent.core.Span;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Chooses the changes that let each chunk stand alone: at most one for each entity. */
final class Chunks {
  private final NavigableMap<Span, Change> mentions = new TreeMap<>();

  /** A change without edits is a mention that names its entity already. */
  Chunks(List<Change> changes) {
    changes.forEach(change -> mentions.put(change.mention(), change));
  }

  List<Change> in(Span chunk) {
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
