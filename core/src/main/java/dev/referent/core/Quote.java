package dev.referent.core;

import java.util.OptionalInt;

/** Quoted speech, and who says it to whom. Immutable, and not for users to implement. */
public interface Quote {
  /** With its quotation marks. A speech of several paragraphs has one for each. */
  Span span();

  /** An {@link Entity#id()}; empty where the speaker is in doubt, or was not selected. */
  OptionalInt speaker();

  /** Likewise, for who is spoken to. */
  OptionalInt addressee();

  /** The chance that the likeliest speaker is right. */
  double probability();
}
