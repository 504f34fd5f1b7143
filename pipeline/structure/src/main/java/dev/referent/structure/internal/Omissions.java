package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.OffsetMap;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How a text differs from its prose, and the one place where the prose is made. */
final class Omissions {
  /** From here on, scripts are written without spaces, and a line may end anywhere. */
  private static final char FIRST_UNSPACED = 0x2E80;

  private record Spelling(int end, String text) {}

  /**
   * What is left of a text.
   *
   * @param seams the characters before which markup was left out
   */
  record Rest(String text, OffsetMap offsets, BitSet seams) {}

  private final BitSet hidden = new BitSet();
  private final BitSet breaks = new BitSet();
  private final BitSet soft = new BitSet();
  private final NavigableMap<Integer, Spelling> spellings = new TreeMap<>();

  void hide(int start, int end) {
    hidden.set(start, end);
  }

  /** Unlike hidden markup, what is only spelled another way may be edited. */
  void respell(int start, int end, String text) {
    spellings.put(start, new Spelling(end, text));
  }

  /** A new paragraph starts with whatever is next shown. */
  void separate(int offset) {
    breaks.set(offset);
  }

  /** White space of which any run is one space. */
  void soften(int start, int end) {
    soft.set(start, end);
  }

  boolean isEmpty() {
    return hidden.isEmpty() && breaks.isEmpty() && soft.isEmpty() && spellings.isEmpty();
  }

  /** A span that the user gave must come back exactly, so it is shown as written if need be. */
  void keepEdges(Span span) {
    if (isLost(span.start(), span.start()) || isLost(span.end() - 1, span.end())) {
      hidden.clear(span.start(), span.end());
      soft.clear(span.start(), span.end());
      Map.Entry<Integer, Spelling> around = spellings.floorEntry(span.start());
      int from =
          around != null && around.getValue().end > span.start() ? around.getKey() : span.start();
      spellings.subMap(from, span.end()).clear();
    }
  }

  private boolean isLost(int character, int edge) {
    Map.Entry<Integer, Spelling> around = spellings.floorEntry(character);
    if (around == null || around.getValue().end <= character) {
      return hidden.get(character) || soft.get(character);
    }
    Spelling spelling = around.getValue();
    return hidden.get(around.getKey())
        || spelling.text.isBlank()
        || (edge != around.getKey() && edge != spelling.end);
  }

  Rest applyTo(String text) {
    Output out = new Output();
    Integer nextSpelling = spellings.ceilingKey(0);
    int at = 0;
    while (at < text.length()) {
      if (nextSpelling != null && nextSpelling < at) {
        nextSpelling = spellings.ceilingKey(at);
      }
      Spelling spelling = nextSpelling != null && nextSpelling == at ? spellings.get(at) : null;
      out.paragraph |= breaks.get(at);
      int end = at + 1;
      if (hidden.get(at)) {
        out.seam = true;
      } else if (spelling != null) {
        end = spelling.end;
        for (int i = 0; i < spelling.text.length(); i++) {
          out.show(spelling.text.charAt(i), at, end);
        }
      } else if (soft.get(at)) {
        out.space = out.space < 0 ? at : out.space;
        out.wrapped |= text.charAt(at) == '\n' || text.charAt(at) == '\r';
      } else {
        out.show(text.charAt(at), at, end);
      }
      at = end;
    }
    return new Rest(
        out.text.toString(),
        new OffsetMap(out.starts.build().toArray(), out.ends.build().toArray()),
        out.seams);
  }

  /** The prose so far, and what waits for its next character. */
  private static final class Output {
    final StringBuilder text = new StringBuilder();
    final IntStream.Builder starts = IntStream.builder();
    final IntStream.Builder ends = IntStream.builder();
    final BitSet seams = new BitSet();
    boolean paragraph;
    boolean seam;
    boolean wrapped;
    int space = -1;
    private int reached;

    void show(char character, int start, int end) {
      char last = text.isEmpty() ? '\n' : text.charAt(text.length() - 1);
      if (paragraph && !text.isEmpty()) {
        seam = true;
        append('\n', reached, reached);
        append('\n', reached, reached);
      } else if (space >= 0
          && last != '\n'
          && !(wrapped && last >= FIRST_UNSPACED && character >= FIRST_UNSPACED)) {
        append(' ', space, space + 1);
      }
      append(character, start, end);
      paragraph = false;
      seam = false;
      wrapped = false;
      space = -1;
    }

    private void append(char character, int start, int end) {
      if (seam) {
        seams.set(text.length());
      }
      text.append(character);
      starts.add(start);
      ends.add(end);
      reached = end;
    }
  }
}
