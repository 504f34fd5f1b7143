package dev.referent.english.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds speech that is set with a dash at the start of a paragraph, and no quotation marks. */
final class DashedSpeech {
  private static final int LEAST_SPEECHES = 3;
  private static final Set<String> BEFORE_A_TAG = Set.of(",", "!", "?");
  private static final int LONGEST_SUBJECT = 3;

  private DashedSpeech() {}

  /** None unless some have a "he said", since the items of a list look the same. */
  static List<QuoteMarks.Quoted> find(Analysis analysis, int longest) {
    List<QuoteMarks.Quoted> found = new ArrayList<>();
    int tagged = 0;
    for (int first = 0; first + 1 < analysis.size(); first++) {
      if (analysis.lower(first).equals("--")
          && analysis.startsLine(first)
          && analysis.token(first + 1).word().isCapitalized()) {
        int last = first + 1;
        while (last + 1 < analysis.size()
            && last - first < longest
            && !analysis.startsLine(last + 1)
            && !endsBeforeTag(analysis, last)) {
          last++;
        }
        tagged += endsBeforeTag(analysis, last) ? 1 : 0;
        found.add(new QuoteMarks.Quoted(first, last));
        first = last;
      }
    }
    return found.size() >= LEAST_SPEECHES && tagged * LEAST_SPEECHES >= found.size()
        ? found
        : List.of();
  }

  private static boolean endsBeforeTag(Analysis analysis, int token) {
    int verb = token + 1;
    while (verb <= token + LONGEST_SUBJECT && analysis.tag(verb).matches("PRP|NNP?|DT")) {
      verb++;
    }
    return BEFORE_A_TAG.contains(analysis.lower(token))
        && analysis.tag(verb).equals("VBD")
        && SpeechVerbs.isAt(analysis, verb)
        && !analysis.startsLine(token + 1);
  }
}
