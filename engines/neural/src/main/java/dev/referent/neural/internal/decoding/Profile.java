package dev.referent.neural.internal.decoding;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.PersonNames;
import dev.referent.core.internal.analysis.Phrase;

/**
 * What an entity's mentions so far say of it as a person. The network sees one antecedent at a
 * time, and so knows none of this. The weights are in log odds, and were chosen on dev.
 */
final class Profile {
  private static final float DISAGREEMENT = -2.5f;
  private static final float SAME_NAME = 2;
  private static final float NAMED = 0.7f;
  private static final float PRONOUNS_ONLY = -1;

  private final PersonNames names = new PersonNames();
  private int maleOverFemale;
  private int pluralOverSingular;
  private boolean described;
  private boolean calledHeOrShe;
  private boolean calledI;
  private boolean calledItOrPlural;

  void add(Phrase phrase) {
    names.add(phrase);
    maleOverFemale += balance(phrase);
    GrammaticalNumber number = phrase.agreement().number();
    if (phrase.isPronoun()) {
      calledHeOrShe |= isHeOrShe(phrase);
      calledI |= phrase.isSpeaker();
      calledItOrPlural |=
          phrase.pronoun().person() > 0
              && (number == GrammaticalNumber.PLURAL
                  || phrase.agreement().gender() == Gender.NEUTER);
    } else {
      described = true;
      pluralOverSingular +=
          number == GrammaticalNumber.PLURAL ? 1 : number == GrammaticalNumber.SINGULAR ? -1 : 0;
    }
  }

  boolean excludes(Phrase phrase, boolean adjacent) {
    return names.hasOtherGender(phrase) || names.excludes(phrase, adjacent);
  }

  /** What to add to the score of a link from the phrase to any mention of this entity. */
  float fit(Phrase phrase) {
    if (isHeOrShe(phrase)) {
      return (!calledHeOrShe && hasOtherGender(phrase) ? DISAGREEMENT : 0)
          + (calledItOrPlural || pluralOverSingular > 0 ? DISAGREEMENT : 0)
          + (names.isEmpty() ? 0 : NAMED)
          + (described ? 0 : PRONOUNS_ONLY);
    }
    if (phrase.isPronoun()) {
      boolean onePerson = calledHeOrShe || calledI || !names.isEmpty();
      return onePerson && phrase.agreement().number() == GrammaticalNumber.PLURAL
          ? DISAGREEMENT
          : 0;
    }
    // A surname such as Howard is also a first name, with a gender of its own.
    return names.has(phrase)
        ? SAME_NAME
        : hasOtherGender(phrase) && !names.resembles(phrase) ? DISAGREEMENT : 0;
  }

  private boolean hasOtherGender(Phrase phrase) {
    return maleOverFemale * balance(phrase) < 0;
  }

  private static boolean isHeOrShe(Phrase phrase) {
    return phrase.isPronoun()
        && balance(phrase) != 0
        && phrase.agreement().number() != GrammaticalNumber.PLURAL;
  }

  /** Lists of names and nouns count here, so a clash is only unlikely. */
  private static int balance(Phrase phrase) {
    Gender gender = phrase.agreement().gender();
    return gender == Gender.MALE ? 1 : gender == Gender.FEMALE ? -1 : 0;
  }
}
