package dev.referent.core.internal.analysis;

/** What a language makes of the words before a colon at the start of a line. */
public enum LabelKind {
  /** A name, or a word for a person. */
  SPEAKER,
  /** What never speaks, such as the word for a note or a step. */
  CAPTION,
  /** What may speak, as a department does, if it takes turns. */
  UNKNOWN
}
