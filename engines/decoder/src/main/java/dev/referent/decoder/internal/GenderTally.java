package dev.referent.decoder.internal;

import dev.referent.core.Gender;

/** Which of male and female has been seen more often. */
public final class GenderTally {
  private int maleOverFemale;

  public void add(Gender gender) {
    maleOverFemale += weight(gender);
  }

  public Gender gender() {
    return maleOverFemale > 0 ? Gender.MALE : maleOverFemale < 0 ? Gender.FEMALE : Gender.UNKNOWN;
  }

  public boolean opposes(Gender gender) {
    return maleOverFemale * weight(gender) < 0;
  }

  private static int weight(Gender gender) {
    return gender == Gender.MALE ? 1 : gender == Gender.FEMALE ? -1 : 0;
  }
}
