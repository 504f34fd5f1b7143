package dev.referent.english.internal.speech;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs up quotation marks. A quotation inside another is part of the outer one. */
public final class QuoteMarks {
  private static final int LONGEST_QUOTATION = 700;
  private static final Set<String> CLAUSE_ENDS = Set.of(",", ".", "!", "?", ";", "--", "...");

  /** The tokens from an opening mark to its closing one. */
  public record Quoted(int first, int last) {}

  private enum Side {
    OPENS,
    CLOSES,
    EITHER
  }

  private final Analysis analysis;
  private final boolean spacingIsReal;

  private QuoteMarks(Analysis analysis, boolean spacingIsReal) {
    this.analysis = analysis;
    this.spacingIsReal = spacingIsReal;
  }

  /** {@code spacingIsReal} is false for text that was put together from tokens. */
  public static List<Quoted> find(Analysis analysis, boolean spacingIsReal) {
    QuoteMarks marks = new QuoteMarks(analysis, spacingIsReal);
    List<Quoted> found = new ArrayList<>();
    int open = -1;
    for (int i = 0; i < analysis.size(); i++) {
      if (open >= 0 && i - open > LONGEST_QUOTATION) {
        open = -1;
      }
      String word = analysis.lower(i);
      Side side =
          word.equals("\"")
              ? marks.sideOfDouble(i)
              : word.equals("'") ? marks.sideOfSingle(i) : null;
      if (side == null || (open >= 0 && !word.equals(analysis.lower(open)))) {
        continue;
      }
      if (open < 0 && side == Side.CLOSES && marks.wasTakenForClosing(found, i)) {
        Quoted earlier = found.remove(found.size() - 1);
        found.addAll(
            List.of(new Quoted(earlier.first, earlier.last - 1), new Quoted(earlier.last, i)));
      } else if (open >= 0) {
        // A speech of several paragraphs opens each of them and closes only the last.
        found.add(new Quoted(open, side == Side.OPENS ? i - 1 : i));
      }
      open = side == Side.OPENS || (side == Side.EITHER && open < 0) ? i : -1;
    }
    List<Quoted> dashed = DashedSpeech.find(analysis, LONGEST_QUOTATION);
    return dashed.size() > found.size() ? dashed : found;
  }

  /** Whether the mark before this one, which had nothing to show its side, opened a paragraph. */
  private boolean wasTakenForClosing(List<Quoted> found, int mark) {
    int last = found.isEmpty() ? -1 : found.get(found.size() - 1).last;
    return analysis.lower(mark).equals("\"")
        && analysis.lower(last).equals("\"")
        && mark - last <= LONGEST_QUOTATION
        && sideOfDouble(last) == Side.EITHER;
  }

  private Side sideOfDouble(int mark) {
    Span span = analysis.token(mark).span();
    boolean touchesPrevious = mark > 0 && analysis.token(mark - 1).span().end() == span.start();
    boolean touchesNext =
        mark + 1 < analysis.size() && analysis.token(mark + 1).span().start() == span.end();
    if (spacingIsReal && touchesPrevious != touchesNext) {
      return touchesNext ? Side.OPENS : Side.CLOSES;
    }
    char typed = analysis.document().text().charAt(span.start());
    if ("“”‘".indexOf(typed) >= 0) {
      return typed == '”' ? Side.CLOSES : Side.OPENS;
    }
    if (spacingIsReal) {
      return precedesTagOrReply(mark) ? Side.CLOSES : Side.EITHER;
    }
    int sentence = analysis.token(mark).sentence();
    boolean first = mark == analysis.sentenceStart(sentence);
    boolean last = mark == analysis.sentenceEnd(sentence) - 1;
    return first == last ? Side.EITHER : first ? Side.OPENS : Side.CLOSES;
  }

  private boolean precedesTagOrReply(int mark) {
    boolean tag =
        analysis.tag(mark + 1).equals("VBD")
            ? SpeechVerbs.isAt(analysis, mark + 1)
            : analysis.lower(mark + 1).matches("s?he") && SpeechVerbs.isAt(analysis, mark + 2);
    return CLAUSE_ENDS.contains(analysis.lower(mark - 1))
        && (tag || analysis.lower(mark + 1).equals(analysis.lower(mark)));
  }

  /** Null for an apostrophe, and for marks around a mere word: only speech counts. */
  private @Nullable Side sideOfSingle(int mark) {
    boolean startsSentence = mark == analysis.sentenceStart(analysis.token(mark).sentence());
    boolean afterClause =
        CLAUSE_ENDS.contains(analysis.lower(mark - 1))
            || analysis.lower(mark - 1).matches("[:)]")
            || (analysis.lower(mark - 1).equals("'")
                && CLAUSE_ENDS.contains(analysis.lower(mark - 2)));
    if (!startsSentence && !afterClause) {
      return null;
    }
    Side side = sideOfDouble(mark);
    return startsSentence && side == Side.EITHER && !spacingIsReal ? Side.OPENS : side;
  }
}
