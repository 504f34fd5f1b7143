package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Overlap between spans. */
final class Spans {
  /** The positions, in their two lists, of two spans that overlap. */
  record Pair(int left, int right) {}

  private record Entry(Span span, boolean left, int position) {}

  private Spans() {}

  static int overlap(Span a, Span b) {
    return Math.max(0, Math.min(a.end(), b.end()) - Math.max(a.start(), b.start()));
  }

  /** Overlap over union: 1 for the same span, 0 for spans apart. */
  static double likeness(Span a, Span b) {
    int overlap = overlap(a, b);
    return a.equals(b) ? 1 : (double) overlap / Math.max(1, a.length() + b.length() - overlap);
  }

  /** Every pair that overlaps, found in one sweep. */
  static List<Pair> overlapping(List<Span> left, List<Span> right) {
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < left.size(); i++) {
      entries.add(new Entry(left.get(i), true, i));
    }
    for (int i = 0; i < right.size(); i++) {
      entries.add(new Entry(right.get(i), false, i));
    }
    entries.sort(Comparator.comparing(Entry::span));
    List<Pair> pairs = new ArrayList<>();
    List<Entry> open = new ArrayList<>();
    for (Entry entry : entries) {
      open.removeIf(earlier -> earlier.span.end() <= entry.span.start());
      for (Entry earlier : open) {
        if (earlier.left != entry.left) {
          pairs.add(
              entry.left
                  ? new Pair(entry.position, earlier.position)
                  : new Pair(earlier.position, entry.position));
        }
      }
      open.add(entry);
    }
    return pairs;
  }
}
