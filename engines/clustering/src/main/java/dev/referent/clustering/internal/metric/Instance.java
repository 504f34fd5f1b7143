package dev.referent.clustering.internal.metric;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A phrase with the features of the paper's section 4.1.
 *
 * @param words as a dictionary has them, each with its suffix
 * @param position the number of its sentence
 * @param semanticClass the empty string if unknown
 */
record Instance(
    Phrase phrase, List<String> words, String headNoun, int position, String semanticClass) {
  private static final Set<String> CLAUSE_ENDS = Set.of(",", ";");
  private static final Set<String> NUMERIC_CLASSES =
      Set.of(SemanticClass.DATE.name(), SemanticClass.MONEY.name());

  // Keeps the cost of a pair bounded, however long a given mention is.
  private static final int MOST_WORDS = 40;

  static List<Instance> of(
      Analysis analysis, Gazetteer gazetteer, List<Phrase> phrases, Set<Reading> readings) {
    int[] positions = positions(analysis, readings.contains(Reading.WHOLE_SENTENCES));
    return phrases.stream()
        .map(
            phrase ->
                new Instance(
                    phrase,
                    words(analysis, gazetteer, phrase),
                    phrase.isPersonsName() && !readings.contains(Reading.WHOLE_NAME_AS_HEAD)
                        ? lastPart(phrase)
                        : phrase.wording().headPhrase(),
                    positions[phrase.head()],
                    readings.contains(Reading.CLASS_OF_THE_HEAD)
                        ? phrase.listedType()
                        : classOfTheWhole(analysis, gazetteer, phrase)))
        .toList();
  }

  String text() {
    return phrase.wording().extent();
  }

  /** Whether each character is from the corresponding word of the other, as in 朝中社. */
  boolean abbreviates(Instance longer) {
    String brief = text();
    // 人 is not short for 女人, though 美 is for 美国.
    if (brief.length() != longer.words.size()
        || brief.length() >= longer.text().length()
        || (brief.length() == 1 && !longer.phrase.isName())) {
      return false;
    }
    for (int i = 0; i < brief.length(); i++) {
      if (longer.words.get(i).indexOf(brief.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Chinese strings whole sentences together with commas. */
  private static int[] positions(Analysis analysis, boolean wholeSentences) {
    int[] positions = new int[analysis.size()];
    for (int i = 1; i < positions.length; i++) {
      boolean starts =
          analysis.token(i).sentence() != analysis.token(i - 1).sentence()
              || (!wholeSentences && CLAUSE_ENDS.contains(analysis.lower(i - 1)));
      positions[i] = positions[i - 1] + (starts ? 1 : 0);
    }
    return positions;
  }

  private static List<String> words(Analysis analysis, Gazetteer gazetteer, Phrase phrase) {
    if (NUMERIC_CLASSES.contains(phrase.listedType())) {
      return List.of(phrase.wording().extent());
    }
    List<String> words = new ArrayList<>();
    for (int i = phrase.first(); i <= phrase.last() && words.size() < MOST_WORDS; i++) {
      String word = analysis.lower(i);
      if (!analysis.tag(i).equals("PU")) {
        int last = words.size() - 1;
        if (last >= 0
            && word.length() == 1
            && gazetteer.entry(words.get(last) + word).is(Entry.Flag.COMMON)) {
          words.set(last, words.get(last) + word);
        } else {
          words.add(word);
        }
      }
    }
    return words;
  }

  /** A foreign name ends in its surname. A Chinese one is a single word. */
  private static String lastPart(Phrase name) {
    String whole = name.wording().headPhrase();
    String surname = name.name().lastName();
    return whole.endsWith(surname) ? surname : whole;
  }

  /** A common phrase has a class if the gazetteer lists all of it, or if it is a person's title. */
  private static String classOfTheWhole(Analysis analysis, Gazetteer gazetteer, Phrase phrase) {
    if (phrase.kind() != MentionKind.NOMINAL) {
      return phrase.listedType();
    }
    int next = phrase.last() + 1;
    if (next < analysis.size()
        && NameTag.of(analysis.token(next).word()) == NameTag.STARTS_PERSON) {
      return SemanticClass.PER.name();
    }
    return gazetteer.entry(phrase.wording().extent()).otherwise() == SemanticClass.UNKNOWN
        ? ""
        : phrase.listedType();
  }
}
