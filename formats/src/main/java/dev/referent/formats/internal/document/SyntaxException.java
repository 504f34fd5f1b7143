package dev.referent.formats.internal.document;

/** A fault at a line. The reader that catches it knows the file and the document. */
public final class SyntaxException extends RuntimeException {
  public static final String OUT_OF_MEMORY =
      "out of memory; give Java more, as with JAVA_OPTS=-Xmx4g";

  private static final long serialVersionUID = 1L;

  private final int line;
  private final String reason;

  public SyntaxException(int line, String reason) {
    super(reason);
    this.line = line;
    this.reason = reason;
  }

  public BadDocumentException in(Source source, String key, Layout layout) {
    return new BadDocumentException(source.at(line), reason, key, layout);
  }
}
