package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The alignment of Bengtson and Roth, section 6.3: the pair whose heads overlap most goes first.
 *
 * <p>A mention without a head may have it anywhere in its extent. The size of such an overlap says
 * nothing, so those pairs come last, the closest extents first.
 */
final class GreedyAlignment {
  private record Candidate(int key, int response, int headOverlap, double likeness) {}

  private GreedyAlignment() {}

  /** For each response mention, its key mention's position. */
  static int[] partners(List<LabelledMention> key, List<LabelledMention> response) {
    List<Candidate> candidates = new ArrayList<>();
    for (Spans.Pair pair : Spans.overlapping(headsOrExtents(key), headsOrExtents(response))) {
      LabelledMention gold = key.get(pair.left());
      LabelledMention found = response.get(pair.right());
      candidates.add(
          new Candidate(
              pair.left(),
              pair.right(),
              headOverlap(gold.head(), found.head()),
              Spans.likeness(gold.span(), found.span())));
    }
    candidates.sort(
        Comparator.comparingInt(Candidate::headOverlap)
            .thenComparingDouble(Candidate::likeness)
            .reversed()
            .thenComparing(candidate -> key.get(candidate.key).span())
            .thenComparing(candidate -> response.get(candidate.response).span()));
    int[] partners = new int[response.size()];
    Arrays.fill(partners, NumberedMentions.UNMATCHED);
    boolean[] taken = new boolean[key.size()];
    for (Candidate candidate : candidates) {
      if (!taken[candidate.key] && partners[candidate.response] == NumberedMentions.UNMATCHED) {
        taken[candidate.key] = true;
        partners[candidate.response] = candidate.key;
      }
    }
    return partners;
  }

  private static int headOverlap(@Nullable Span a, @Nullable Span b) {
    return a == null || b == null ? 0 : Spans.overlap(a, b);
  }

  private static List<Span> headsOrExtents(List<LabelledMention> mentions) {
    return mentions.stream().map(m -> Objects.requireNonNullElse(m.head(), m.span())).toList();
  }
}
