package dev.referent.english.internal.lexicon;

/** The lists that a name may be on. */
public enum NameList {
  MALE,
  FEMALE,
  FIRST_NAME,
  SURNAME,
  CITY,
  REGION,
  COUNTRY,
  ORGANIZATION;

  public int bit() {
    return 1 << ordinal();
  }

  public boolean isIn(int bits) {
    return (bits & bit()) != 0;
  }
}
