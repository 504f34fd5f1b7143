package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One output, which takes documents and failures in order. A file is opened on first use. */
final class Destination implements AutoCloseable {
  private final Terminal terminal;
  private final @Nullable Path target;
  private final DocumentWriter writer;
  private @Nullable OutputFile file;
  private boolean anyWritten;
  private boolean anyFailed;

  private interface Writing {
    void to(Writer out) throws IOException;
  }

  Destination(Terminal terminal, @Nullable Path target, DocumentWriter writer) {
    this.terminal = terminal;
    this.target = target;
    this.writer = writer;
  }

  /** Opens the file now, so that one that cannot be written fails before the work. */
  void open() {
    if (target != null && file == null) {
      file = new OutputFile(target);
    }
  }

  void write(Annotated annotated, Consumer<String> dropped) {
    anyWritten = true;
    emit(out -> writer.write(annotated, out, dropped));
  }

  void writeFailure(BadDocumentException failure) {
    anyFailed = true;
    emit(out -> writer.writeFailure(failure, out));
  }

  boolean isUnused() {
    return !anyWritten && !anyFailed;
  }

  /** Where every document failed, the file stays as it was. */
  void finish() {
    open();
    if (file != null && (anyWritten || !anyFailed)) {
      file.commit();
    }
    close();
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
      file = null;
    }
  }

  private void emit(Writing writing) {
    StringWriter text = new StringWriter();
    try {
      writing.to(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    open();
    if (file == null) {
      terminal.print(text.toString());
    } else {
      file.write(text.toString());
    }
  }
}
