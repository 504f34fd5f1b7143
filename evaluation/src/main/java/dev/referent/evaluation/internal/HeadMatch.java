package dev.referent.evaluation.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pairs mentions that have the same head: identical ones first, the rest for the most cover. */
final class HeadMatch {
  private HeadMatch() {}

  /** For each response mention, its key mention's position. */
  static int[] partners(List<LabelledMention> key, List<LabelledMention> response) {
    int[] partners = new int[response.size()];
    Arrays.fill(partners, NumberedMentions.UNMATCHED);
    Map<Span, List<Integer>> keyByHead = byHead(key, "key");
    byHead(response, "response")
        .forEach(
            (head, columns) -> {
              List<Integer> rows = keyByHead.getOrDefault(head, List.of());
              for (Assignment.Edge pair : pair(spans(key, rows), spans(response, columns))) {
                partners[columns.get(pair.column())] = rows.get(pair.row());
              }
            });
    return partners;
  }

  private static List<Assignment.Edge> pair(List<Span> key, List<Span> response) {
    Set<Span> identical = new HashSet<>(key);
    identical.retainAll(new HashSet<>(response));
    List<Assignment.Edge> edges = new ArrayList<>();
    for (int row = 0; row < key.size(); row++) {
      for (int column = 0; column < response.size(); column++) {
        Span gold = key.get(row);
        Span found = response.get(column);
        int covered = Spans.overlap(gold, found);
        if (gold.equals(found)) {
          edges.add(new Assignment.Edge(row, column, 1));
        } else if (covered > 0 && !identical.contains(gold) && !identical.contains(found)) {
          edges.add(new Assignment.Edge(row, column, (double) covered / gold.length()));
        }
      }
    }
    return Assignment.heaviest(key.size(), response.size(), edges);
  }

  /** Positions by head, sorted so that a tie goes to the mention that starts, then ends, first. */
  private static Map<Span, List<Integer>> byHead(List<LabelledMention> mentions, String side) {
    return IntStream.range(0, mentions.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                i -> mentions.get(i).span(),
                Comparator.comparingInt(Span::start).thenComparingInt(Span::end)))
        .collect(Collectors.groupingBy(i -> requireHead(mentions.get(i), side)));
  }

  private static Span requireHead(LabelledMention mention, String side) {
    Span head = mention.head();
    if (head == null) {
      throw new ReferentException(
          "head match needs every mention's head, but the "
              + side
              + " has a mention without one and the key has no dependency tree to find it in;"
              + " use --match exact or --match aligned");
    }
    return head;
  }

  private static List<Span> spans(List<LabelledMention> mentions, List<Integer> positions) {
    return positions.stream().map(i -> mentions.get(i).span()).toList();
  }
}
