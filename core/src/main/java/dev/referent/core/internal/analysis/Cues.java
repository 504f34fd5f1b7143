package dev.referent.core.internal.analysis;

import dev.referent.core.Span;
import java.util.List;

/** The words by which a language says outright what a phrase refers to. */
public interface Cues {
  Cues NONE = new Cues() {};

  /**
   * A term that a text defines, without its article and quotation marks.
   *
   * @param edge the offset where what it names ends or, for a form that comes before it, starts
   */
  record Definition(Span term, int edge, Form form) {}

  /** How a definition is set. */
  enum Form {
    /** After what it names, with words or marks that say so. */
    ASIDE,
    /** After a phrase, which it names only if it is that phrase's initials. */
    INITIALS,
    /** Before a name, with a colon. */
    LABEL,
    /** Directly before a name, which the sentence goes on from. */
    TITLE
  }

  /** What a phrase picks from two that were just mentioned. */
  enum Pointer {
    NONE,
    FORMER,
    LATTER,
    BOTH;

    public boolean picksOne() {
      return this == FORMER || this == LATTER;
    }
  }

  default List<Definition> definitions(String text) {
    return List.of();
  }

  /** Whether the noun says what somebody is, and so may be the one that its clause is about. */
  default boolean isPredicate(Analysis analysis, int noun) {
    return false;
  }

  /** Whether a word such as "another" stands directly before the name. */
  default boolean isAnother(Analysis analysis, Phrase name) {
    return false;
  }

  default Pointer pointer(Analysis analysis, Phrase phrase) {
    return Pointer.NONE;
  }
}
