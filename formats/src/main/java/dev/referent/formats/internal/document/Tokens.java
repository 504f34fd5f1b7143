package dev.referent.formats.internal.document;

import dev.referent.core.Document;
import dev.referent.core.Span;
import java.util.Arrays;
import java.util.List;

/** A document's tokens, numbered from 0 across its sentences. */
public final class Tokens {
  private final List<Span> spans;
  private final int[] starts;
  private final int[] ends;

  public Tokens(Document document) {
    spans = document.sentences().orElseThrow().stream().flatMap(List::stream).toList();
    starts = spans.stream().mapToInt(Span::start).toArray();
    ends = spans.stream().mapToInt(Span::end).toArray();
  }

  public int size() {
    return spans.size();
  }

  public Span get(int token) {
    return spans.get(token);
  }

  /** From the first token to the last, both included. */
  public Span span(int first, int last) {
    return new Span(starts[first], ends[last]);
  }

  /** The first token that the span touches. */
  public int first(Span span) {
    int found = Arrays.binarySearch(starts, span.start());
    if (found >= 0) {
      return found;
    }
    int after = -found - 1;
    return after > 0 && ends[after - 1] > span.start() ? after - 1 : after;
  }

  /** The last token that the span touches; less than {@link #first} if it touches none. */
  public int last(Span span) {
    int found = Arrays.binarySearch(ends, span.end());
    if (found >= 0) {
      return found;
    }
    int after = -found - 1;
    return after < starts.length && starts[after] < span.end() ? after : after - 1;
  }
}
