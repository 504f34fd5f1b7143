package dev.referent.core;

import java.util.Optional;
import java.util.OptionalDouble;

/** One expression that refers to an entity. Immutable, and not for users to implement. */
public interface Mention {
  /** The words, exactly as they stand in the document. */
  String text();

  Span span();

  default int start() {
    return span().start();
  }

  default int end() {
    return span().end();
  }

  /** The main word, which lies inside {@link #span()}. */
  Span head();

  MentionKind kind();

  /** The earlier mention that this one was linked to; empty for the first of an entity. */
  Optional<Span> antecedent();

  /**
   * The chance that the link to the antecedent is right; empty where there is no link, and where a
   * distance, a rule or the user made it. Where a plural is the first mention of a group, or a link
   * to it was made by its {@link Entity#members()}, it is the chance that those are right.
   */
  OptionalDouble probability();
}
