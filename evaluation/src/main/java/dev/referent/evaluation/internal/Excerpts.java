package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shows a link in its context, on one line of bounded length. */
final class Excerpts {
  private static final int CONTEXT = 30;
  private static final int LONGEST_STRETCH = 80;
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  private record Mark(int offset, char bracket) {}

  private Excerpts() {}

  /** The text around two spans, each in square brackets. */
  static String of(String text, Span a, Span b) {
    List<Mark> marks =
        Stream.of(a, b)
            .flatMap(span -> Stream.of(new Mark(span.start(), '['), new Mark(span.end(), ']')))
            .sorted(Comparator.comparingInt(Mark::offset).thenComparing(m -> m.bracket == '['))
            .toList();
    int at = marks.get(0).offset;
    StringBuilder line = new StringBuilder(at > CONTEXT ? "..." : "");
    line.append(cut(text, at - CONTEXT, at));
    for (Mark mark : marks) {
      if (mark.offset - at > LONGEST_STRETCH) {
        line.append(cut(text, at, at + CONTEXT)).append(" ... ");
        at = mark.offset - CONTEXT;
      }
      line.append(cut(text, at, mark.offset)).append(mark.bracket);
      at = mark.offset;
    }
    line.append(cut(text, at, at + CONTEXT)).append(at + CONTEXT < text.length() ? "..." : "");
    return BLANKS.matcher(line).replaceAll(" ").strip();
  }

  private static String cut(String text, int start, int end) {
    return text.substring(boundary(text, start), boundary(text, end));
  }

  /** The nearest offset that is in the text and not inside a surrogate pair. */
  private static int boundary(String text, int offset) {
    int at = Math.max(0, Math.min(text.length(), offset));
    return at > 0 && at < text.length() && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
  }
}
