package dev.referent.chinese.internal.speech;

import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.internal.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds quoted speech, and the lines of a transcript that follow a speaker's name and a colon. */
public final class QuoteMarks {
  private static final int LONGEST_QUOTATION = 700;
  private static final int LONGEST_TERM = 6;
  private static final int LONGEST_LABEL = 4;
  private static final Set<String> CLAUSE_ENDS = Set.of(",", "。", "!", "?", ":", "...", "-");

  /** Tokens {@code first} to {@code last}; {@code label} heads the name before a line, or is -1. */
  public record Quoted(int first, int last, int label) {}

  private QuoteMarks() {}

  public static List<Quoted> find(Analysis analysis) {
    List<Quoted> found = new ArrayList<>();
    int open = -1;
    for (int i = 0; i < analysis.size(); i++) {
      open = i - open > LONGEST_QUOTATION ? -1 : open;
      if (open < 0 && endsLabel(analysis, i) && !opensTurn(analysis, i)) {
        int last = lineEnd(analysis, i + 1);
        found.add(new Quoted(i + 1, last, i - 1));
        i = last;
      } else if (analysis.lower(i).equals("\"")) {
        char typed = analysis.document().text().charAt(analysis.token(i).span().start());
        boolean opens = "“「〝".indexOf(typed) >= 0 || ("”」〞".indexOf(typed) < 0 && open < 0);
        // A speech of several paragraphs opens each of them and closes only the last.
        if (open >= 0 && (opens || isSpeech(analysis, open, i))) {
          found.add(new Quoted(open, opens ? i - 1 : i, -1));
        }
        open = opens ? i : -1;
      }
    }
    return found;
  }

  /** The marks also go around terms and titles. */
  private static boolean isSpeech(Analysis analysis, int open, int close) {
    for (int i = open + 1; i < close; i++) {
      if (analysis.tag(i).equals("PN")) {
        return true;
      }
    }
    return close - open > LONGEST_TERM
        || CLAUSE_ENDS.contains(analysis.lower(close - 1))
        || analysis.lower(open - 1).equals(":");
  }

  private static boolean endsLabel(Analysis analysis, int colon) {
    if (!analysis.lower(colon).equals(":")
        || colon + 1 == analysis.size()
        || analysis.lower(colon + 1).equals("\"")
        || analysis.startsLine(colon + 1)) {
      return false;
    }
    int start = analysis.sentenceStart(analysis.token(colon).sentence());
    return start < colon
        && colon - start <= LONGEST_LABEL
        && analysis.startsLine(start)
        && (analysis.token(colon - 1).semanticClass().equals(SemanticClass.PER.name())
            || Set.of("NR", "FW").contains(analysis.tag(colon - 1)));
  }

  /** A turn has its speaker already, whose "I" a quotation would hide. */
  private static boolean opensTurn(Analysis analysis, int colon) {
    int start = analysis.sentenceStart(analysis.token(colon).sentence());
    int turn = analysis.turnAt(start);
    return turn >= 0 && (start == 0 || analysis.turnAt(start - 1) != turn);
  }

  private static int lineEnd(Analysis analysis, int from) {
    int last = from;
    while (last + 1 < analysis.size() && !analysis.startsLine(last + 1)) {
      last++;
    }
    return last;
  }
}
