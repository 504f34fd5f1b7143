package dev.referent.core;

/** The gender that the text gives an entity. */
public enum Gender {
  MALE,
  FEMALE,
  NEUTER,
  UNKNOWN
}
