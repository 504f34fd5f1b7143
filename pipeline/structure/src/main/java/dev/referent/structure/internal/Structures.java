package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Structure;

/** Makes a {@link Structure} whose offsets are those of the text, as a corpus's labels need. */
public final class Structures {
  private Structures() {}

  /** Markup is protected, but stays in view; {@link Prose} hides it. */
  public static Structure of(Document document) {
    return Prose.asWritten(document).structure();
  }
}
