package dev.referent.formats.internal.jsonl;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Tokens;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Converts between spans of a text and the numbers that a line of JSON holds. */
public interface Offsets {
  String TOKEN = "token";
  String CODE_POINT = "code_point";

  static Offsets of(Document document) {
    return document.sentences().isPresent()
        ? new TokenNumbers(new Tokens(document))
        : CodePoints.of(document.text());
  }

  String unit();

  /** Null where the numbers are no span of the document. */
  @Nullable Span span(int start, int end);

  /** The token or code point of that number, if there is one. */
  default @Nullable Span unitAt(int number) {
    return span(number, unit().equals(TOKEN) ? number : number + 1);
  }

  /** What {@link #span} accepts, for a message. */
  String bounds();

  int start(Span span);

  int end(Span span);

  /** Token numbers across the document, the end included. */
  record TokenNumbers(Tokens tokens) implements Offsets {
    @Override
    public String unit() {
      return TOKEN;
    }

    @Override
    public @Nullable Span span(int start, int end) {
      return start >= 0 && start <= end && end < tokens.size() ? tokens.span(start, end) : null;
    }

    @Override
    public String bounds() {
      return tokens.size() + " tokens (counted from 0, end included)";
    }

    @Override
    public int start(Span span) {
      return tokens.first(span);
    }

    @Override
    public int end(Span span) {
      return tokens.last(span);
    }
  }

  /**
   * Code points, the end excluded.
   *
   * @param boundaries where each code point starts in UTF-16 units, and then the text's length
   */
  record CodePoints(int[] boundaries) implements Offsets {
    static CodePoints of(String text) {
      int[] boundaries = new int[text.codePointCount(0, text.length()) + 1];
      for (int i = 1; i < boundaries.length; i++) {
        boundaries[i] =
            boundaries[i - 1] + Character.charCount(text.codePointAt(boundaries[i - 1]));
      }
      return new CodePoints(boundaries);
    }

    @Override
    public String unit() {
      return CODE_POINT;
    }

    @Override
    public @Nullable Span span(int start, int end) {
      return start >= 0 && start < end && end < boundaries.length
          ? new Span(boundaries[start], boundaries[end])
          : null;
    }

    @Override
    public String bounds() {
      return (boundaries.length - 1) + " code points (counted from 0, end excluded)";
    }

    @Override
    public int start(Span span) {
      int found = Arrays.binarySearch(boundaries, span.start());
      return found >= 0 ? found : -found - 2;
    }

    @Override
    public int end(Span span) {
      int found = Arrays.binarySearch(boundaries, span.end());
      return found >= 0 ? found : -found - 1;
    }
  }
}
