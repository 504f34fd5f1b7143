package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Structure;

/** Makes a document's one {@link Structure}. */
public final class Structures {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private Structures() {}

  /** Reads Markdown, in such a way that plain text comes to no harm. */
  public static Structure of(Document document) {
    Findings found = new Findings(document.text().replace(BYTE_ORDER_MARK, ' '));
    PlainConventions.read(found);
    return found.structure(document, MarkdownBlocks.read(found));
  }
}
