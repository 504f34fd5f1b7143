package dev.referent.clustering.internal.detection;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paper's heuristic detector: mentions by patterns of tags (section 3). */
public final class TagHeuristics {
  private static final Map<String, Character> LETTERS =
      Map.of("PN", 'p', "DT", 'd', "CD", 'c', "M", 'm', "JJ", 'j', "NN", 'n', "NR", 'r', "FW", 'r');

  // A pronoun, a run of numbers and units, or nouns after any determiner, classifier and
  // adjectives.
  private static final Pattern PHRASE =
      Pattern.compile("p|(?:cm){2,4}|d?c?m?j{0,3}[nr](?:[nr]|·r){0,8}|cm");

  private TagHeuristics() {}

  /** Of those, the names, the pronouns, and the phrases of one of the nine classes. */
  public static List<DetectedMention> detect(Language language, Analysis analysis) {
    List<DetectedMention> mentions = new ArrayList<>();
    for (int sentence = 0; sentence < analysis.sentenceCount(); sentence++) {
      int start = analysis.sentenceStart(sentence);
      StringBuilder tags = new StringBuilder();
      for (int i = start; i < analysis.sentenceEnd(sentence); i++) {
        tags.append(
            analysis.lower(i).equals("·") ? '·' : LETTERS.getOrDefault(analysis.tag(i), '-'));
      }
      Matcher matcher = PHRASE.matcher(tags);
      while (matcher.find()) {
        int first = start + matcher.start();
        int last = start + matcher.end() - 1;
        Phrase phrase =
            language.describe(analysis, first, last, language.head(analysis, first, last), null);
        if (phrase.isName() || !phrase.listedType().isEmpty() || phrase.pronoun().person() == 3) {
          mentions.add(DetectedMention.found(analysis, phrase, 1));
        }
        // A name that modifies a common noun is a mention too.
        if (first < last
            && tags.charAt(matcher.start()) == 'r'
            && tags.charAt(matcher.start() + 1) == 'n'
            && !phrase.isName()) {
          mentions.add(
              DetectedMention.found(
                  analysis, language.describe(analysis, first, first, first, null), 1));
        }
      }
    }
    return mentions;
  }
}
