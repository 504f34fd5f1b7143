package dev.referent.neural.internal.linking;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.decoder.internal.EntityState;
import java.util.function.Predicate;

/**
 * How well a phrase fits what an entity's mentions so far say of it as a person. The network sees
 * one antecedent at a time, and so knows none of this. The weights are in log odds.
 */
public record EntityFit(float disagreement, float sameName, float named, float pronounsOnly) {
  /** For a model that states none. They were chosen on dev. */
  public static final EntityFit USUAL = new EntityFit(-2.5f, 2, 0.7f, -1);

  /** What to add to the score of a link from the phrase to any mention of the entity. */
  float of(EntityState<?> entity, Phrase phrase) {
    boolean otherGender = entity.gender().opposes(phrase.agreement().gender());
    if (isHeOrShe(phrase)) {
      return (otherGender && !isCalled(entity, EntityFit::isHeOrShe) ? disagreement : 0)
          + (entity.isDescribedAsPlural() || isCalled(entity, EntityFit::isItOrPlural)
              ? disagreement
              : 0)
          + (entity.isNamedPerson() ? named : 0)
          + (entity.description() == null ? pronounsOnly : 0);
    }
    if (phrase.isPronoun()) {
      return isPlural(phrase)
              && (entity.isNamedPerson()
                  || isCalled(entity, pronoun -> isHeOrShe(pronoun) || pronoun.isSpeaker()))
          ? disagreement
          : 0;
    }
    // A surname such as Howard is also a first name, with a gender of its own.
    return entity.hasName(phrase)
        ? sameName
        : otherGender && !entity.hasNameLike(phrase) ? disagreement : 0;
  }

  private static boolean isCalled(EntityState<?> entity, Predicate<Phrase> pronoun) {
    return !entity.pronouns().isEmpty() && entity.pronouns().stream().anyMatch(pronoun);
  }

  private static boolean isHeOrShe(Phrase phrase) {
    Gender gender = phrase.agreement().gender();
    return phrase.isPronoun()
        && (gender == Gender.MALE || gender == Gender.FEMALE)
        && !isPlural(phrase);
  }

  private static boolean isItOrPlural(Phrase pronoun) {
    return pronoun.pronoun().person() > 0
        && (isPlural(pronoun) || pronoun.agreement().gender() == Gender.NEUTER);
  }

  private static boolean isPlural(Phrase phrase) {
    return phrase.agreement().number() == GrammaticalNumber.PLURAL;
  }
}
