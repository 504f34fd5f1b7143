package dev.referent.core;

/** How a name is put into a text. */
public enum RewriteStyle {
  /** In place of the pronoun. */
  REPLACE,
  /** After it: {@code she [Ada Lovelace]}. */
  ANNOTATE
}
