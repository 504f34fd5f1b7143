package dev.referent.clustering.internal.detection;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import java.util.regex.Pattern;

/** Tells the phrases that may be of a class that the paper's section 2.1 marks. */
public final class NineClasses {
  // 地上 and 后面 tell where, and name no place.
  private static final Pattern LOCALIZED = Pattern.compile(".*[上下里外内中前后面边间处方]");

  private NineClasses() {}

  public static boolean mayHold(Phrase phrase, Gazetteer gazetteer) {
    boolean classed = !phrase.listedType().isEmpty();
    String extent = phrase.wording().extent();
    return switch (phrase.kind()) {
      case PRONOUN -> classed || !isMostlyOfThings(phrase);
      // A name that the dictionary lists without a class is that of a work, an event or the like.
      case NAME -> classed || (extent.length() > 1 && !gazetteer.entry(extent).isListed());
      case NOMINAL -> classed && namesItsClass(phrase, gazetteer);
    };
  }

  /** 它, 这 and 那. */
  private static boolean isMostlyOfThings(Phrase pronoun) {
    return pronoun.pronoun().use() == Pronoun.Use.DEMONSTRATIVE
        || pronoun.agreement().gender() == Gender.NEUTER;
  }

  private static boolean namesItsClass(Phrase phrase, Gazetteer gazetteer) {
    SemanticClass listed = SemanticClass.valueOf(phrase.listedType());
    String noun = phrase.wording().headPhrase();
    String extent = phrase.wording().extent();
    Entry entry = gazetteer.nearest(noun);
    boolean byALesserSense =
        entry.asNoun() == SemanticClass.UNKNOWN
            && entry.otherwise() == listed
            && gazetteer.ending(noun).asNoun() != listed;
    // Nouns of one character seldom stand alone in writing, so most are pieces of a word.
    boolean fragment = extent.length() == 1 && !extent.equals("人");
    return !byALesserSense
        && !fragment
        && listed != SemanticClass.DATE
        && !(listed == SemanticClass.LOC && LOCALIZED.matcher(noun).matches());
  }
}
