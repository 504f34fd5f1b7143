package dev.referent.decoder.internal;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Genders;

/** Which of male and female has been seen more often. */
public final class GenderTally {
  private int maleOverFemale;

  public void add(Gender gender) {
    maleOverFemale += Genders.sign(gender);
  }

  public Gender gender() {
    return maleOverFemale > 0 ? Gender.MALE : maleOverFemale < 0 ? Gender.FEMALE : Gender.UNKNOWN;
  }

  public boolean opposes(Gender gender) {
    return maleOverFemale * Genders.sign(gender) < 0;
  }
}
