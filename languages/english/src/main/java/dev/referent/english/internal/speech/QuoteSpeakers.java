package dev.referent.english.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.languages.internal.TurnTaking;
import java.util.List;

/** Finds who says each quotation: the subject of a nearby verb of saying, else by turn-taking. */
public final class QuoteSpeakers {
  private static final int REACH_AFTER = 7;
  private static final int REACH_BEFORE = 25;

  private final Analysis analysis;

  private QuoteSpeakers(Analysis analysis) {
    this.analysis = analysis;
  }

  public static List<Quotation> attribute(Analysis analysis, List<QuoteMarks.Quoted> quotes) {
    QuoteSpeakers finder = new QuoteSpeakers(analysis);
    TurnTaking turns = new TurnTaking(analysis);
    for (int i = 0; i < quotes.size(); i++) {
      QuoteMarks.Quoted quote = quotes.get(i);
      int next = i + 1 < quotes.size() ? quotes.get(i + 1).first() : analysis.size();
      // The verb of an aside belongs to the quotation before it.
      int before =
          turns.followsAside(quote.first())
              ? -1
              : finder.speakerBefore(quote.first(), turns.previousEnd());
      turns.add(
          quote.first(),
          quote.last(),
          before,
          finder.speakerAfter(quote.last(), next),
          analysis.lower(
              analysis.lower(quote.first()).equals("--") ? quote.last() : quote.first()));
    }
    return turns.quotations();
  }

  private int speakerAfter(int closingMark, int nextQuote) {
    if (analysis.lower(closingMark - 1).equals(".")) {
      return -1;
    }
    boolean runsOn = analysis.lower(closingMark - 1).equals(",");
    for (int i = closingMark + 1;
        i < Math.min(nextQuote, closingMark + 1 + REACH_AFTER)
            && sentence(i) == sentence(closingMark + 1);
        i++) {
      if (SpeechVerbs.isAt(analysis, i) || (runsOn && analysis.tag(i).equals("VBD"))) {
        int subject = i == closingMark + 1 ? nounAfter(i) : subject(i);
        return subject > closingMark && subject < nextQuote ? subject : -1;
      }
    }
    return -1;
  }

  private int speakerBefore(int openingMark, int previousQuote) {
    boolean introduced = analysis.lower(openingMark - 1).equals(":");
    for (int i = openingMark - 1;
        i > Math.max(previousQuote, openingMark - REACH_BEFORE)
            && sentence(i) == sentence(introduced ? openingMark - 1 : openingMark);
        i--) {
      if (SpeechVerbs.isAt(analysis, i)) {
        int subject = subject(i);
        return subject > previousQuote && subject < openingMark ? subject : -1;
      }
    }
    return -1;
  }

  /** The verb's subject, or that of the verb it shares one with. */
  private int subject(int verb) {
    for (int above = verb; above >= 0; above = analysis.token(above).parent()) {
      for (int i = analysis.token(above).subtreeFirst();
          i <= analysis.token(above).subtreeLast();
          i++) {
        if (analysis.token(i).parent() == above
            && analysis.token(i).relation().startsWith("nsubj")) {
          return i;
        }
      }
    }
    return -1;
  }

  /** The subject of an inverted "said the old man", which parsers often take for an object. */
  private int nounAfter(int verb) {
    for (int i = verb + 1; i < Math.min(analysis.size(), verb + REACH_AFTER); i++) {
      if (analysis.tag(i).startsWith("NN") || analysis.tag(i).equals("PRP")) {
        int parent = analysis.token(i).parent();
        return parent > i && parent < verb + REACH_AFTER && analysis.tag(parent).startsWith("NN")
            ? parent
            : i;
      }
    }
    return -1;
  }

  private int sentence(int token) {
    return analysis.token(token).sentence();
  }
}
