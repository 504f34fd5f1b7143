package dev.referent.english.internal.text;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into tokens as the English Universal Dependencies treebanks do, in linear time. */
final class Tokenizer {
  private static final Pattern LINK =
      Pattern.compile(
          "(?i)(?:https?://|ftp://|www\\.)[^\\s\\p{Z}<>\"“”\\]]++|[\\w.+-]{1,64}+@[\\w-]{1,63}+\\.[\\w.-]{2,190}+");
  private static final Set<String> BOUND_PREFIXES =
      Set.of(
          "anti", "bi", "co", "counter", "cross", "de", "e", "ex", "inter", "intra", "macro",
          "micro", "mid", "mini", "mis", "multi", "neo", "non", "over", "post", "pre", "pro",
          "pseudo", "re", "semi", "sub", "super", "tri", "ultra", "un", "vice");
  private static final Set<String> CLITICS = Set.of("s", "m", "d", "re", "ve", "ll");
  private static final Set<String> FUSED_AFTER_THREE_LETTERS =
      Set.of("cannot", "gonna", "wanna", "gotta", "lemme", "gimme");
  private static final int LONGEST_LISTED_WORD = 12;

  private final String text;
  private final Matcher link;
  private final List<Span> tokens = new ArrayList<>();
  private int limit;

  private Tokenizer(String text) {
    this.text = text;
    link = LINK.matcher(text);
  }

  /** No token crosses an offset in {@code cuts}. */
  static List<Span> tokenize(String text, BitSet cuts) {
    Tokenizer tokenizer = new Tokenizer(text);
    int position = 0;
    while (position < text.length()) {
      int cut = cuts.nextSetBit(position + 1);
      tokenizer.limit = cut < 0 ? text.length() : cut;
      while (position < tokenizer.limit) {
        position = tokenizer.next(position);
      }
    }
    return tokenizer.tokens;
  }

  private int next(int start) {
    int point = at(start);
    if (CodePoints.isSpace(point)) {
      return start + 1;
    }
    if (!Character.isLetterOrDigit(point)) {
      return add(start, symbolEnd(start));
    }
    int end = wordEnd(start);
    if (":@.+_-".indexOf(at(end)) >= 0 || at(start + 3) == '.') {
      if (link.region(start, limit).lookingAt()) {
        return add(start, withoutTrailingMarks(start, link.end()));
      }
    }
    if (at(end) == '.'
        && at(end + 1) != '.'
        && end - start <= LONGEST_LISTED_WORD
        && Abbreviations.keepsStop(text.substring(start, end), nextVisible(end + 1))) {
      return add(start, end + 1);
    }
    int clitic = cliticStart(start, end);
    return clitic > start ? add(add(start, clitic), end) : add(start, end);
  }

  private int wordEnd(int start) {
    int end = start;
    while (true) {
      int point = at(end);
      if (!Character.isLetterOrDigit(point)
          && !CodePoints.modifiesPrevious(point)
          && !joins(start, end)) {
        return end;
      }
      end = after(end);
    }
  }

  /** Whether the mark at {@code position} lies inside a word, as in 1,000, O'Neil or AT&T. */
  private boolean joins(int start, int position) {
    int mark = at(position);
    int before = text.charAt(position - 1);
    int following = at(position + 1);
    if (!Character.isLetterOrDigit(following)) {
      return false;
    }
    boolean digits = Character.isDigit(before) && Character.isDigit(following);
    return switch (mark) {
      case '\'', '’', '_', '&' -> true;
      case ',', ':', '/' -> digits;
      // A capital after a word's stop is a sentence that lacks its space.
      case '.' ->
          digits
              || Character.isLowerCase(following)
              || (Character.isLetter(following)
                  && (position - start <= 2 || at(position - 2) == '.')
                  && !Character.isLetter(at(position + 2)));
      case '-' ->
          position - start <= LONGEST_LISTED_WORD
              && BOUND_PREFIXES.contains(lower(start, position));
      default -> false;
    };
  }

  /** Where an ending such as n't or 's begins, or {@code start} if there is none. */
  private int cliticStart(int start, int end) {
    if (end - start > 3
        && Characters.isApostrophe(at(end - 2))
        && lower(end - 3, end - 2).equals("n")
        && lower(end - 1, end).equals("t")) {
      return end - 3;
    }
    for (int mark = end - 2; mark >= end - 3 && mark > start; mark--) {
      if (Characters.isApostrophe(at(mark)) && CLITICS.contains(lower(mark + 1, end))) {
        return mark;
      }
    }
    return end - start <= LONGEST_LISTED_WORD
            && FUSED_AFTER_THREE_LETTERS.contains(lower(start, end))
        ? start + 3
        : start;
  }

  private int symbolEnd(int start) {
    int point = at(start);
    int end = after(start);
    if (Characters.isApostrophe(point)
        && start > 0
        && !CodePoints.isSpace(text.charAt(start - 1))
        && at(end) == 's'
        && !Character.isLetter(at(end + 1))) {
      return end + 1;
    }
    // A cut, such as the end of a given mention, has parted the clitic from its word.
    if (Characters.isApostrophe(point)
        && start > 0
        && Character.isLetter(text.charAt(start - 1))
        && CLITICS.contains(lower(end, wordEnd(end)))) {
      return wordEnd(end);
    }
    if (Characters.isFlagHalf(point) && Characters.isFlagHalf(at(end))) {
      return after(end);
    }
    boolean repeats = ".-*_#=~`".indexOf(point) >= 0;
    boolean exclaims = point == '!' || point == '?';
    while ((repeats && at(end) == point)
        || (exclaims && (at(end) == '!' || at(end) == '?'))
        || CodePoints.modifiesPrevious(at(end))
        || joinsEmoji(end)) {
      end = after(end);
    }
    return end;
  }

  private boolean joinsEmoji(int position) {
    return text.charAt(position - 1) == 0x200D
        && Character.getType(at(position)) == Character.OTHER_SYMBOL;
  }

  private int withoutTrailingMarks(int start, int linkEnd) {
    boolean opensBracket = text.substring(start, linkEnd).contains("(");
    int end = linkEnd;
    while (".,;:!?'’*_".indexOf(at(end - 1)) >= 0 || (at(end - 1) == ')' && !opensBracket)) {
      end--;
    }
    return end;
  }

  private int nextVisible(int from) {
    return at(CodePoints.skipSpaces(text, from, limit));
  }

  private String lower(int start, int end) {
    return text.substring(start, end).toLowerCase(Locale.ROOT);
  }

  private int at(int position) {
    return position < limit ? text.codePointAt(position) : ' ';
  }

  private int after(int position) {
    return Math.min(limit, position + Character.charCount(at(position)));
  }

  private int add(int start, int end) {
    Interruption.check();
    tokens.add(new Span(start, end));
    return end;
  }
}
