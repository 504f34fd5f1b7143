package dev.referent.formats.internal.html;

import dev.referent.core.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A paragraph, a line or a turn: the unit in which a text and its rewrite stand side by side.
 *
 * @param wrapped whether its lines were broken only to fit a width, so that the page may flow them
 */
record Passage(Span span, boolean wrapped) {
  /** A browser lays out only the blocks that are in view, so a long text must have many. */
  static final int BLOCK_CHARACTERS = 3000;

  private static final int NARROWEST_WRAP = 45;
  private static final int WIDEST_WRAP = 100;
  private static final Pattern OWN_LINE =
      Pattern.compile("\\s{2}|[-*>|#\\[\\t]|\\d+[.)] |[\\p{L}\\d .]{1,30}[:：]");

  /**
   * The passages cover the text, start at each of {@code starts}, and part none of {@code whole}.
   */
  static List<Passage> of(String text, Collection<Integer> starts, List<Span> whole) {
    BitSet inside = new BitSet();
    whole.stream()
        .filter(span -> span.length() > 1)
        .forEach(span -> inside.set(span.start() + 1, span.end()));
    BitSet cuts = new BitSet();
    BitSet wrapped = new BitSet();
    for (List<Span> lines : paragraphs(text)) {
      cuts.set(lines.get(0).start());
      if (isWrapped(text, lines)) {
        wrapped.set(lines.get(0).start(), lines.get(lines.size() - 1).end());
      } else {
        lines.forEach(line -> cuts.set(line.start()));
      }
    }
    starts.forEach(cuts::set);
    cuts.andNot(inside);
    List<Passage> passages = new ArrayList<>();
    for (int start = 0, at = 1; at <= text.length(); at++) {
      boolean overlong =
          at - start > BLOCK_CHARACTERS
              && !inside.get(at)
              && " \n。".indexOf(text.charAt(at - 1)) >= 0;
      if (at == text.length() || cuts.get(at) || overlong) {
        passages.add(new Passage(new Span(start, at), wrapped.get(start)));
        start = at;
      }
    }
    return passages;
  }

  /** Each run of lines that are not blank. */
  private static List<List<Span>> paragraphs(String text) {
    List<List<Span>> paragraphs = new ArrayList<>();
    boolean afterBlank = true;
    for (int start = 0; start < text.length(); ) {
      int feed = text.indexOf('\n', start);
      int end = feed < 0 ? text.length() : feed;
      boolean blank = text.substring(start, end).isBlank();
      if (!blank) {
        if (afterBlank) {
          paragraphs.add(new ArrayList<>());
        }
        paragraphs.get(paragraphs.size() - 1).add(new Span(start, end));
      }
      afterBlank = blank;
      start = end + 1;
    }
    return paragraphs;
  }

  /**
   * Every line but the last is full, a sentence runs on over a break, and it is no list or chat.
   */
  private static boolean isWrapped(String text, List<Span> lines) {
    boolean runsOn = false;
    int ownLines = 0;
    for (int i = 1; i < lines.size(); i++) {
      Span before = lines.get(i - 1);
      if (before.length() < NARROWEST_WRAP || before.length() > WIDEST_WRAP) {
        return false;
      }
      Span line = lines.get(i);
      if (OWN_LINE.matcher(text).region(line.start(), line.end()).lookingAt()) {
        ownLines++;
      } else {
        String words = text.substring(before.start(), before.end()).strip();
        runsOn |= ".!?\"”".indexOf(words.charAt(words.length() - 1)) < 0;
      }
    }
    return runsOn && 3 * ownLines < lines.size();
  }
}
