package dev.referent.formats.internal.document;

import dev.referent.core.Resolution;
import java.io.IOException;
import java.io.Writer;
import java.util.Objects;
import java.util.function.Consumer;

/** A view of results that starts with a head, and is not meant to be read back. */
public abstract class HeadedWriter implements DocumentWriter {
  private boolean started;

  protected abstract void writeHead(Writer out) throws IOException;

  protected abstract void write(Annotated annotated, Resolution resolution, Writer out)
      throws IOException;

  @Override
  public final void write(Annotated annotated, Writer out, Consumer<String> dropped)
      throws IOException {
    if (!started) {
      writeHead(out);
    }
    started = true;
    write(annotated, Objects.requireNonNull(annotated.resolution()), out);
  }

  @Override
  public final String state() {
    return Boolean.toString(started);
  }

  @Override
  public final void restore(String state) {
    started = Boolean.parseBoolean(state);
  }
}
