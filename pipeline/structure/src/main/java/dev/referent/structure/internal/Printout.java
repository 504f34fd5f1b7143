package dev.referent.structure.internal;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What terminals and PDFs leave in a text: colour codes, and words broken at a line's end. */
final class Printout {
  /**
   * ECMA-48's control sequences, its commands such as hyperlinks, and its choice of a character
   * set.
   */
  private static final Pattern CONTROL =
      Pattern.compile("\\e(?:\\[[0-?]*+[ -/]*+[@-~]|][^\\a\\e\\n]*+(?:\\a|\\e\\\\)|\\([0-~])");

  private static final Pattern BREAK =
      Pattern.compile("(?<=\\p{L})[-\\u2010\\u00AD](\\h*+(?>\\R)\\f?\\h*+)(?=\\p{L})");
  private static final Pattern COMPOUND =
      Pattern.compile("(?<!\\p{L})(?=(\\p{L}{1,40}+[-\\u2010]\\p{L}{1,40}+))");
  private static final int LONGEST_PART = 40;
  private static final char SOFT_HYPHEN = 0xAD;

  private Printout() {}

  static void hideColours(Findings found) {
    CONTROL.matcher(found.text()).results().forEach(code -> found.hide(code.start(), code.end()));
  }

  /**
   * The line break goes. The hyphen stays where the text has the same compound elsewhere, where a
   * capital starts the second part, or where the language says so.
   */
  static void joinBrokenWords(Findings found, BiPredicate<String, String> keepsHyphen) {
    String text = found.text();
    List<MatchResult> breaks = BREAK.matcher(text).results().toList();
    if (breaks.isEmpty()) {
      return;
    }
    Set<String> compounds =
        COMPOUND
            .matcher(text)
            .results()
            .map(word -> lower(word.group(1)).replace('\u2010', '-'))
            .collect(Collectors.toSet());
    Set<Integer> turnEnds =
        found.turns().stream().map(turn -> turn.span().end()).collect(Collectors.toSet());
    for (MatchResult gap : breaks) {
      String before = text.substring(wordEdge(text, gap.start() - 1, -1) + 1, gap.start());
      String after = text.substring(gap.end(), wordEdge(text, gap.end(), 1));
      if (before.isEmpty()
          || after.isEmpty()
          || found.isVerbatim(gap.start())
          || IntStream.range(gap.start(), gap.end()).anyMatch(turnEnds::contains)) {
        continue;
      }
      boolean keeps =
          text.charAt(gap.start()) != SOFT_HYPHEN
              && (compounds.contains(lower(before + "-" + after))
                  || (Character.isUpperCase(after.charAt(0))
                      && Character.isLowerCase(before.charAt(before.length() - 1)))
                  || keepsHyphen.test(lower(before), lower(after)));
      found.omissions().respell(keeps ? gap.start(1) : gap.start(), gap.end(), "");
    }
  }

  /** The first offset in that direction that holds no letter of an alphabet. */
  private static int wordEdge(String text, int from, int step) {
    int at = from;
    while (at >= 0
        && at < text.length()
        && Math.abs(at - from) < LONGEST_PART
        && Character.isLetter(text.charAt(at))
        && !Character.isIdeographic(text.charAt(at))) {
      at += step;
    }
    return at;
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
