package dev.referent.clustering.internal.detection;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.chinese.internal.lexicon.PronounForm;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.internal.analysis.Analysis;
import java.util.Map;
import java.util.Set;

/**
 * Spells a sentence with one letter for each word, so that a pattern of tags is a regular
 * expression: d for a determiner, c a number, m a classifier, j an adjective, n a common noun and p
 * a pronoun. An r starts a name, a t starts a date or an amount, and + goes on with either.
 */
record TagLetters(Analysis analysis, Gazetteer gazetteer) {
  private static final Map<String, String> LETTERS =
      Map.of("DT", "d", "CD", "c", "M", "m", "JJ", "j", "NN", "n", "NR", "r", "FW", "r");
  private static final String OTHER = "-";
  private static final Set<String> STEM_TAGS = Set.of("VV", "NN", "JJ");
  private static final Set<String> PERSON_SUFFIXES = Set.of("者", "员", "师", "们");
  private static final Set<String> LANGUAGE_SUFFIXES = Set.of("语", "文");

  String of(int sentence) {
    int start = analysis.sentenceStart(sentence);
    int end = analysis.sentenceEnd(sentence);
    StringBuilder letters = new StringBuilder();
    while (start + letters.length() < end) {
      int word = start + letters.length();
      int timeWords =
          name(word) == NameTag.NONE ? DatesAndAmounts.lengthAt(analysis, word, end) : 0;
      if (timeWords > 0) {
        letters.append('t').append("+".repeat(timeWords - 1));
      } else {
        letters.append(word + 1 < end && isStemOfANoun(word) ? "nn" : letter(word, start));
      }
    }
    return letters.toString();
  }

  /** The treebanks cut a suffix off, and tag the stem by itself, as in 受害 者 and 英 语. */
  private boolean isStemOfANoun(int word) {
    String stem = analysis.lower(word);
    String suffix = analysis.lower(word + 1);
    if (suffix.length() > 1 || name(word).continues() || name(word + 1) != NameTag.NONE) {
      return false;
    }
    if (analysis.tag(word).equals("NR")) {
      return LANGUAGE_SUFFIXES.contains(suffix);
    }
    Entry whole = gazetteer.entry(stem + suffix);
    return STEM_TAGS.contains(analysis.tag(word))
        && (PERSON_SUFFIXES.contains(suffix)
            || (stem.length() > 1 && whole.asNoun() != SemanticClass.UNKNOWN));
  }

  private String letter(int word, int start) {
    String tag = analysis.tag(word);
    if (name(word).continues()
        || (word > start && tag.equals("FW") && analysis.tag(word - 1).equals("FW"))) {
      return "+";
    }
    if (name(word).starts()) {
      return "r";
    }
    if (!tag.equals("DT") && PronounForm.isBare(analysis.lower(word))) {
      return "p";
    }
    // A noun of time, such as 现在, is no part of the phrase beside it.
    boolean ofTime =
        tag.equals("NN") && gazetteer.entry(analysis.lower(word)).asNoun() == SemanticClass.DATE;
    return ofTime ? OTHER : LETTERS.getOrDefault(tag, OTHER);
  }

  private NameTag name(int word) {
    return NameTag.of(analysis.token(word).word());
  }
}
