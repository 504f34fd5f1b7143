package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;

/** Male and female as opposites. The other genders oppose none. */
public final class Genders {
  private Genders() {}

  /** 1 for male, -1 for female, and otherwise 0. */
  public static int sign(Gender gender) {
    return gender == Gender.MALE ? 1 : gender == Gender.FEMALE ? -1 : 0;
  }

  public static boolean areOpposite(Gender one, Gender other) {
    return sign(one) * sign(other) < 0;
  }
}
