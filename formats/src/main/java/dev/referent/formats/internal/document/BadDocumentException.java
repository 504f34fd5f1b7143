package dev.referent.formats.internal.document;

import dev.referent.core.ReferentException;

/** One document that cannot be read or processed. The rest of its file can still be read. */
public final class BadDocumentException extends ReferentException {
  private static final long serialVersionUID = 1L;

  private final String key;
  private final transient Layout layout;

  public BadDocumentException(String location, String cause, String key, Layout layout) {
    super(location + ": " + cause);
    this.key = key;
    this.layout = layout;
  }

  public BadDocumentException(SourceDocument document, String cause) {
    this(document.location(), cause, document.key(), document.layout());
  }

  public String key() {
    return key;
  }

  public Layout layout() {
    return layout;
  }
}
