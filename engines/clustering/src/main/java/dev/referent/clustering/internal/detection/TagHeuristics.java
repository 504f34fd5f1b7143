package dev.referent.clustering.internal.detection;

import dev.referent.chinese.internal.Chinese;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paper's heuristic detector: phrases by patterns of {@link TagLetters} (section 3). */
public final class TagHeuristics {
  private static final String DATE_OR_AMOUNT = "t\\+*";
  private static final String NAME = "r\\+*";

  // 他自己 is two words.
  private static final String PRONOUN = "p{1,2}";

  // A name may open the nouns but never follows one, so 美国总统 ends before 克林顿.
  private static final String NOUNS =
      "(?:dm|d?(?:cm?)?)j{0,2}(?<modifier>p|" + NAME + ")?j{0,2}n{1,6}";

  private static final Pattern PHRASE =
      Pattern.compile(String.join("|", DATE_OR_AMOUNT, NOUNS, PRONOUN, NAME));

  private TagHeuristics() {}

  /** In reading order. A name or a pronoun that modifies a common noun is a phrase too. */
  public static List<DetectedMention> detect(Chinese chinese, Analysis analysis) {
    TagLetters letters = new TagLetters(analysis, chinese.gazetteer());
    List<Phrase> phrases = new ArrayList<>();
    for (int sentence = 0; sentence < analysis.sentenceCount(); sentence++) {
      int start = analysis.sentenceStart(sentence);
      Matcher found = PHRASE.matcher(letters.of(sentence));
      while (found.find()) {
        Phrase phrase = describe(chinese, analysis, start + found.start(), start + found.end());
        phrases.add(phrase);
        if (found.start("modifier") >= 0 && !phrase.isName()) {
          phrases.add(
              describe(
                  chinese,
                  analysis,
                  start + found.start("modifier"),
                  start + found.end("modifier")));
        }
      }
    }
    return phrases.stream()
        .map(phrase -> DetectedMention.found(analysis, phrase, 1))
        .sorted(Comparator.comparing(DetectedMention::span))
        .toList();
  }

  private static Phrase describe(Chinese chinese, Analysis analysis, int first, int end) {
    return chinese.describe(analysis, first, end - 1, chinese.head(analysis, first, end - 1), null);
  }
}
