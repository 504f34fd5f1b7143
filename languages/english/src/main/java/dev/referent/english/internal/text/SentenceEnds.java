package dev.referent.english.internal.text;

import dev.referent.core.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds the punctuation that ends a sentence. */
final class SentenceEnds {
  private static final Set<String> COMMON_OPENERS =
      Set.of(
          "The", "A", "An", "This", "That", "These", "Those", "He", "She", "It", "They", "We", "I",
          "You", "His", "Her", "Its", "Their", "Our", "My", "There", "But", "And", "In", "If",
          "When", "What", "However", "After", "As", "So", "Then", "For", "On", "At");

  private final String text;
  private final List<Span> tokens;

  private SentenceEnds(String text, List<Span> tokens) {
    this.text = text;
    this.tokens = tokens;
  }

  /** The numbers of the tokens that follow the end of a sentence. */
  static BitSet find(String text, List<Span> tokens, BitSet blockStarts) {
    SentenceEnds finder = new SentenceEnds(text, tokens);
    BitSet starts = new BitSet();
    for (int i = 0; i < tokens.size(); i++) {
      boolean listNumber =
          i > 0
              && blockStarts.get(tokens.get(i - 1).start())
              && tokens.get(i - 1).length() <= 2
              && Character.isDigit(finder.firstCharacter(i - 1));
      if (Characters.isStop(text.charAt(tokens.get(i).end() - 1)) && !listNumber) {
        int next = finder.afterClosers(i + 1);
        if (next < tokens.size() && finder.endsSentence(i, next)) {
          starts.set(next);
        }
      }
    }
    return starts;
  }

  /** Passes closing quotes and brackets, and footnote marks such as [12]. */
  private int afterClosers(int from) {
    int next = from;
    while (next < tokens.size()) {
      if (Characters.isCloser(firstCharacter(next))
          && touchesPrevious(next)
          && !word(next).endsWith("s")) {
        next++;
      } else if (firstCharacter(next) == '['
          && Character.isDigit(firstCharacter(next + 1))
          && firstCharacter(next + 2) == ']') {
        next += 3;
      } else {
        break;
      }
    }
    return next;
  }

  private boolean endsSentence(int stop, int next) {
    int following = firstCharacter(next);
    if (",;:".indexOf(following) >= 0 || Characters.isStop(following)) {
      return false;
    }
    String word = word(stop);
    if (Character.isLetter(word.codePointAt(0))) {
      return Abbreviations.mayEndSentence(word) && COMMON_OPENERS.contains(word(next));
    }
    if (touchesPrevious(next)
        && !Character.isUpperCase(following)
        && !Character.isIdeographic(following)) {
      return false;
    }
    // Text typed without capitals still has sentences, but "Why?" she asked is one.
    return !Character.isLowerCase(following)
        || (next == stop + 1 && (word.equals(".") || word.equals("?")));
  }

  private boolean touchesPrevious(int token) {
    return tokens.get(token).start() == tokens.get(token - 1).end();
  }

  private int firstCharacter(int token) {
    return token < tokens.size() ? text.codePointAt(tokens.get(token).start()) : ' ';
  }

  private String word(int token) {
    return text.substring(tokens.get(token).start(), tokens.get(token).end());
  }
}
