package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers and letters that tell like things apart, as in AirPure 300, Vitamin C and 3号楼. */
final class Designators {
  private static final Pattern AFTER_A_WORD =
      Pattern.compile(
          "(?<![a-z])([a-z]{2,30}+|\\p{IsHan})[ -]{0,3}+(\\d++(?:\\.\\d++)*+[a-z]?+|[a-z]\\d*+)(?![a-z\\d])");
  private static final String NUMERALS = "一二三四五六七八九十";
  private static final String STEMS = "甲乙丙丁戊";
  // Before these a numeral tells which one, and not how many.
  private static final String SERIES = "号期楼班审级";
  private static final Pattern NUMBER =
      Pattern.compile(
          "\\d++|(?<=第) ?["
              + NUMERALS
              + "]++|["
              + NUMERALS
              + "]++ ?(?=["
              + SERIES
              + "])|^["
              + STEMS
              + "] ?");
  // A designator may follow the head phrase, after a hyphen.
  private static final int REACH = 2;

  private Designators() {}

  /** A quick test, which most phrases fail. */
  static boolean mayBeIn(Phrase phrase) {
    String words = phrase.wording().extent();
    for (int i = 0; i < words.length() && !phrase.isPronoun() && !phrase.coordinated(); i++) {
      if (Character.isDigit(words.charAt(i))
          || words.charAt(i) == '第'
          || (i == 0
              ? STEMS.indexOf(words.charAt(i)) >= 0
              : SERIES.indexOf(words.charAt(i)) >= 0 && NUMERALS.indexOf(words.charAt(i - 1)) >= 0)
          || (i > 0 && isLetter(words, i) && !isLetter(words, i - 1) && !isLetter(words, i + 1))) {
        return true;
      }
    }
    return false;
  }

  static boolean differ(Analysis analysis, Phrase a, Phrase b) {
    if (!mayBeIn(b)) {
      return false;
    }
    String one = core(analysis, a);
    String other = core(analysis, b);
    Map<String, String> others = byWord(other);
    return byWord(one).entrySet().stream()
            .anyMatch(
                own -> !others.getOrDefault(own.getKey(), own.getValue()).equals(own.getValue()))
        || (!one.replace(" ", "").equals(other.replace(" ", ""))
            && withoutNumbers(one).equals(withoutNumbers(other)));
  }

  private static String core(Analysis analysis, Phrase phrase) {
    int first = Math.max(phrase.first(), phrase.headFirst() - 2 * REACH);
    return IntStream.rangeClosed(first, Math.min(phrase.last(), phrase.headLast() + REACH))
        .mapToObj(analysis::lower)
        .collect(Collectors.joining(" "));
  }

  private static Map<String, String> byWord(String words) {
    return AFTER_A_WORD
        .matcher(words)
        .results()
        .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2), (a, b) -> a));
  }

  private static String withoutNumbers(String words) {
    return NUMBER.matcher(words).replaceAll("0").replace(" ", "");
  }

  private static boolean isLetter(String words, int at) {
    return at < words.length() && words.charAt(at) >= 'a' && words.charAt(at) <= 'z';
  }
}
