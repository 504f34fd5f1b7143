package dev.referent.chinese.internal.speech;

import dev.referent.chinese.internal.speech.QuoteMarks.Quoted;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.analysis.Token;
import dev.referent.languages.internal.TurnTaking;
import java.util.List;
import java.util.Set;

/** Finds who says each quotation: the subject of the clause before or after, else by turns. */
public final class QuoteSpeakers {
  private static final int REACH_AFTER = 25;

  private static final Set<String> COVERBS =
      Set.of("对", "向", "跟", "和", "给", "告诉", "问", "接受", "在", "着");

  private final Analysis analysis;

  private QuoteSpeakers(Analysis analysis) {
    this.analysis = analysis;
  }

  public static List<Quotation> attribute(Analysis analysis, List<Quoted> quotes) {
    QuoteSpeakers finder = new QuoteSpeakers(analysis);
    TurnTaking turns = new TurnTaking(analysis);
    for (int i = 0; i < quotes.size(); i++) {
      Quoted quote = quotes.get(i);
      int next = i + 1 < quotes.size() ? quotes.get(i + 1).first() : analysis.size();
      int before =
          quote.label() >= 0
              ? quote.label()
              : finder.speakerBefore(quote.first(), turns.previousEnd());
      int after =
          before >= 0 && !turns.previousNamedAfter() ? -1 : finder.speakerAfter(quote.last(), next);
      turns.add(quote.first(), quote.last(), before, after, "\"");
    }
    return turns.quotations();
  }

  private int speakerBefore(int openingMark, int previousQuote) {
    boolean introduced = Set.of(":", ",").contains(analysis.lower(openingMark - 1));
    int start =
        Math.max(
            previousQuote + 1,
            analysis.sentenceStart(sentence(introduced ? openingMark - 1 : openingMark)));
    for (int i = openingMark - 1; i >= start; i--) {
      if (SpeechVerbs.isAt(analysis, i)) {
        return subject(analysis, start, i);
      }
    }
    return analysis.lower(openingMark - 1).equals(":")
        ? subject(analysis, start, openingMark - 1)
        : -1;
  }

  private int speakerAfter(int closingMark, int nextQuote) {
    int start = closingMark + 1;
    if (start == analysis.size() || analysis.startsLine(start)) {
      return -1;
    }
    int end =
        Math.min(Math.min(nextQuote, start + REACH_AFTER), analysis.sentenceEnd(sentence(start)));
    for (int i = start; i < end; i++) {
      // A colon shows that the verb introduces the next quotation.
      if (SpeechVerbs.isAt(analysis, i)
          && (!analysis.lower(i + 1).equals(":") || analysis.lower(closingMark - 1).equals(","))) {
        return subject(analysis, start, i);
      }
    }
    return -1;
  }

  /**
   * The head of the person or body who does the verb. Chinese drops a subject that an earlier
   * clause gave, so the clauses are tried from the verb's own backwards.
   */
  public static int subject(Analysis analysis, int start, int verb) {
    for (int end = verb; end > start; ) {
      int clause = end;
      while (clause > start && !analysis.lower(clause - 1).equals(",")) {
        clause--;
      }
      int found = firstAgent(analysis, clause, end);
      if (found >= 0) {
        return found;
      }
      end = clause - 1;
    }
    return -1;
  }

  /** The last noun of the clause's opening noun phrase: in 美国总统克林顿, the name. */
  private static int firstAgent(Analysis analysis, int from, int to) {
    int found = -1;
    for (int i = from; i < to; i++) {
      Token token = analysis.token(i);
      boolean agent =
          Set.of("NR", "FW").contains(token.tag())
              || ((token.tag().equals("NN") || token.tag().equals("PN"))
                  && Set.of("PER", "ORG").contains(token.semanticClass()));
      if (token.tag().equals("DEG")) {
        found = -1;
      } else if (agent
          && (found >= 0 || token.relation().equals("nsubj") || !isObject(analysis, from, i))) {
        found = analysis.lower(i - 1).equals("(") ? found : i;
      } else if (found >= 0
          && (COVERBS.contains(token.lower()) || Set.of("VV", "AD", "P").contains(token.tag()))
          && isSubject(analysis, found)) {
        break;
      }
    }
    return found;
  }

  /** The later words of a name hang from its first. */
  private static boolean isSubject(Analysis analysis, int index) {
    Token token = analysis.token(index);
    return (token.relation().equals("flat") && token.parent() >= 0
            ? analysis.token(token.parent())
            : token)
        .relation()
        .equals("nsubj");
  }

  private static boolean isObject(Analysis analysis, int clauseStart, int token) {
    return token > clauseStart && Set.of("obj", "obl").contains(analysis.token(token).relation());
  }

  private int sentence(int token) {
    return analysis.token(token).sentence();
  }
}
