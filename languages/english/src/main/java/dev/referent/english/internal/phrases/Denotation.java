package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;

/**
 * What word lists say about the thing that a name or noun stands for (Bengtson and Roth, sections
 * 3.3 and 3.8).
 *
 * @param type one of the paper's seven entity types, or the empty string
 */
record Denotation(Gender gender, boolean personal, String type) {
  static final String PERSON = "person";
  static final String ORGANIZATION = "organization";
  static final String POLITICAL = "geo-political";
  static final Denotation UNKNOWN = new Denotation(Gender.UNKNOWN, false, "");

  static Denotation person(Gender gender) {
    return new Denotation(gender, true, PERSON);
  }

  static Denotation thing(String type) {
    return new Denotation(Gender.NEUTER, false, type);
  }
}
