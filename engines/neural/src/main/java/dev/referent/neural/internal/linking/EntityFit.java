package dev.referent.neural.internal.linking;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.model.Provenance;
import dev.referent.decoder.internal.EntityState;
import java.util.Map;
import java.util.function.Predicate;

/**
 * How well a phrase fits what an entity's mentions so far say of it as a person. The network sees
 * one antecedent at a time, and so knows none of this. The weights are in log odds.
 */
public record EntityFit(
    float agreement, float disagreement, float sameName, float named, float pronounsOnly) {
  /** A model that states none gets those that the first models were tuned with. */
  public static EntityFit of(Provenance model) {
    Map<String, Double> stated = model.weights("entity fit");
    return new EntityFit(
        stated.getOrDefault("agreement", 0.0).floatValue(),
        stated.getOrDefault("disagreement", -2.5).floatValue(),
        stated.getOrDefault("same-name", 2.0).floatValue(),
        stated.getOrDefault("named", 0.7).floatValue(),
        stated.getOrDefault("pronouns-only", -1.0).floatValue());
  }

  /** What to add to the score of a link from the phrase to any mention of the entity. */
  float of(EntityState<?> entity, Phrase phrase) {
    boolean otherGender = entity.gender().opposes(phrase.agreement().gender());
    if (isHeOrShe(phrase)) {
      // Until a pronoun shows an entity's gender, only its first name or title does.
      boolean byName = !isCalled(entity, EntityFit::isHeOrShe);
      Gender opposite = phrase.agreement().gender() == Gender.MALE ? Gender.FEMALE : Gender.MALE;
      return (byName && otherGender ? disagreement : 0)
          + (byName && entity.isNamedPerson() && entity.gender().opposes(opposite) ? agreement : 0)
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
