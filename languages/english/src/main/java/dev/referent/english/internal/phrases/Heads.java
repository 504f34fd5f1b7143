package dev.referent.english.internal.phrases;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Token;
import java.util.Set;

/** Finds a phrase's head word, and the name that the head is part of. */
public final class Heads {
  private static final int LONGEST_NAME = 12;
  private static final Set<String> NAME_LINKS = Set.of("of", "for", "de", "von", "van", "&", "-");

  private Heads() {}

  /** Of the tokens that hang from outside the phrase, the one that governs most of it. */
  public static int of(Analysis analysis, int first, int last) {
    int best = last;
    int bestScore = Integer.MIN_VALUE;
    for (int i = first; i <= last; i++) {
      Token token = analysis.token(i);
      if (token.parent() < first || token.parent() > last) {
        int governed = Math.min(last, token.subtreeLast()) - Math.max(first, token.subtreeFirst());
        boolean nominal = token.tag().startsWith("NN") || token.tag().equals("PRP");
        // When a wrong parse splits a phrase, its first full noun is still the likeliest head.
        int score =
            nominal
                ? (token.relation().equals("compound") ? 1000 + i - first : 2000 - (i - first))
                : token.relation().equals("punct") ? -1 : governed;
        if (score > bestScore || (score == bestScore && !nominal)) {
          best = i;
          bestScore = score;
        }
      }
    }
    return best;
  }

  static int nameStart(Analysis analysis, int first, int head) {
    int start = head;
    while (start > first && head - start < LONGEST_NAME) {
      if (isNameWord(analysis, start - 1)) {
        start--;
      } else if (start - 1 > first
          && (analysis.lower(start - 1).equals("-") || analysis.lower(start - 1).equals("&"))
          && isNameWord(analysis, start - 2)) {
        start -= 2;
      } else {
        break;
      }
    }
    return start;
  }

  /** With {@code linked}, the name runs on through words such as "of". */
  static int nameEnd(Analysis analysis, int head, int last, boolean linked) {
    int end = head;
    while (end < last && end - head < LONGEST_NAME) {
      String next = analysis.lower(end + 1);
      if (isNameWord(analysis, end + 1) || analysis.token(end + 1).relation().equals("flat")) {
        end++;
      } else if (end + 1 < last
          && NAME_LINKS.contains(next)
          && (linked || next.length() == 1)
          && isNameWord(analysis, end + 2)) {
        end += 2;
      } else {
        break;
      }
    }
    return end;
  }

  static boolean isNameWord(Analysis analysis, int token) {
    Token word = analysis.token(token);
    return word.tag().startsWith("NNP")
        || (word.tag().equals("JJ")
            && word.word().isCapitalized()
            && token > analysis.sentenceStart(word.sentence()));
  }
}
