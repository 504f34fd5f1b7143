package dev.referent.core.internal.analysis;

import dev.referent.core.Span;

/** For each character of a text, the stretch of another text that it was read from. */
public final class OffsetMap {
  /** For a text that is its own source. */
  public static final OffsetMap SAME = new OffsetMap(new int[0], new int[0]);

  private final int[] starts;
  private final int[] ends;

  /** Neither array ever falls. A character that was put in has an empty stretch. */
  public OffsetMap(int[] starts, int[] ends) {
    this.starts = starts;
    this.ends = ends;
  }

  public boolean isSame() {
    return this == SAME;
  }

  /** From the source of the span's first character to that of its last. */
  public Span toSource(Span span) {
    if (isSame()) {
      return span;
    }
    int start =
        span.start() < starts.length
            ? starts[span.start()]
            : ends.length == 0 ? 0 : ends[ends.length - 1];
    return new Span(start, span.length() == 0 ? start : ends[span.end() - 1]);
  }

  /** The characters that were read from any part of the span. */
  public Span fromSource(Span span) {
    if (isSame()) {
      return span;
    }
    int start = Analysis.firstWhere(ends.length, i -> ends[i] > span.start());
    int end = Analysis.firstWhere(starts.length, i -> starts[i] >= span.end());
    return new Span(start, Math.max(start, end));
  }

  /** The characters that were read from nowhere but the span. */
  public Span within(Span span) {
    if (isSame()) {
      return span;
    }
    int start = Analysis.firstWhere(starts.length, i -> starts[i] >= span.start());
    int end = Analysis.firstWhere(ends.length, i -> ends[i] > span.end());
    return new Span(start, Math.max(start, end));
  }

  /** The map to the source's own source. */
  public OffsetMap through(OffsetMap earlier) {
    OffsetMap whole = new OffsetMap(new int[starts.length], new int[starts.length]);
    for (int i = 0; i < starts.length; i++) {
      Span span = earlier.toSource(new Span(starts[i], ends[i]));
      whole.starts[i] = span.start();
      whole.ends[i] = span.end();
    }
    return whole;
  }
}
