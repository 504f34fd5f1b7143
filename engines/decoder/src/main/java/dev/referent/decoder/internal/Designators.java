package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.IdentityHashMap;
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

  /** A phrase's words around its head, and the designator after each word that has one. */
  private record Reading(String words, String withoutNumbers, Map<String, String> byWord) {}

  private final Analysis analysis;
  private final IdentityHashMap<Phrase, Reading> readings = new IdentityHashMap<>();

  /** For one document, on one thread. */
  Designators(Analysis analysis) {
    this.analysis = analysis;
  }

  /** A quick test, which most phrases fail. */
  static boolean mayBeIn(Phrase phrase) {
    String words = phrase.wording().extent();
    for (int i = 0; i < words.length() && !phrase.isPronoun() && !phrase.coordinated(); i++) {
      if (Character.isDigit(words.charAt(i))
          || (words.charAt(i) > 'z' && isHanDesignator(words, i))
          || (i > 0 && isLetter(words, i) && !isLetter(words, i - 1) && !isLetter(words, i + 1))) {
        return true;
      }
    }
    return false;
  }

  boolean differ(Phrase a, Phrase b) {
    if (!mayBeIn(b)) {
      return false;
    }
    Reading one = readings.computeIfAbsent(a, this::read);
    Reading other = readings.computeIfAbsent(b, this::read);
    for (Map.Entry<String, String> own : one.byWord.entrySet()) {
      if (!other.byWord.getOrDefault(own.getKey(), own.getValue()).equals(own.getValue())) {
        return true;
      }
    }
    return !one.words.equals(other.words) && one.withoutNumbers.equals(other.withoutNumbers);
  }

  private Reading read(Phrase phrase) {
    String words = core(phrase);
    return new Reading(words.replace(" ", ""), withoutNumbers(words), byWord(words));
  }

  private String core(Phrase phrase) {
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

  private static boolean isHanDesignator(String words, int at) {
    return words.charAt(at) == '第'
        || (at == 0
            ? STEMS.indexOf(words.charAt(at)) >= 0
            : SERIES.indexOf(words.charAt(at)) >= 0 && NUMERALS.indexOf(words.charAt(at - 1)) >= 0);
  }

  private static boolean isLetter(String words, int at) {
    return at < words.length() && words.charAt(at) >= 'a' && words.charAt(at) <= 'z';
  }
}
