package dev.referent.formats.internal.document;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a file one document at a time, and no further ahead than it must. */
public interface DocumentReader {
  /**
   * The next document, or null at the end.
   *
   * @throws BadDocumentException for a faulty document; the next call goes on after it
   * @throws SyntaxException for a fault that ends the file
   */
  @Nullable SourceDocument next() throws IOException;
}
