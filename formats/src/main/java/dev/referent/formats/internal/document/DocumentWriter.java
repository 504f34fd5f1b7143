package dev.referent.formats.internal.document;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Writes one file's documents in order. */
public interface DocumentWriter {
  /** Tells {@code dropped} each kind of thing that the format cannot hold. */
  void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException;

  /** Stands in for a document that failed, in a format that can say so. */
  default void writeFailure(BadDocumentException failure, Writer out, Consumer<String> dropped)
      throws IOException {}

  /** What ends the file, after its last document. */
  default String tail() {
    return "";
  }

  /** What a writer needs in order to go on with a file that this one began. One short line. */
  default String state() {
    return "";
  }

  default void restore(String state) {}
}
