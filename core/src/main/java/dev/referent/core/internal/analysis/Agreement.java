package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;

/**
 * A phrase's gender and number.
 *
 * @param personal whether it names a person, whose gender may still be unknown
 */
public record Agreement(Gender gender, GrammaticalNumber number, boolean personal) {
  /** Whether two attributes are the same. */
  public enum Match {
    YES,
    NO,
    UNKNOWN
  }

  public Match genderMatch(Agreement other) {
    if (gender != Gender.UNKNOWN && other.gender != Gender.UNKNOWN) {
      return gender == other.gender ? Match.YES : Match.NO;
    }
    boolean personAndThing =
        (personal && other.gender == Gender.NEUTER) || (other.personal && gender == Gender.NEUTER);
    return personAndThing ? Match.NO : Match.UNKNOWN;
  }

  public Match numberMatch(Agreement other) {
    if (number == GrammaticalNumber.UNKNOWN || other.number == GrammaticalNumber.UNKNOWN) {
      return Match.UNKNOWN;
    }
    return number == other.number ? Match.YES : Match.NO;
  }

  public boolean isCompatibleWith(Agreement other) {
    return genderMatch(other) != Match.NO && numberMatch(other) != Match.NO;
  }
}
