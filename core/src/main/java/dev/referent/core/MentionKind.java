package dev.referent.core;

/** The form of a mention. */
public enum MentionKind {
  NAME,
  NOMINAL,
  PRONOUN
}
