package dev.referent.core.internal.model;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A file that appears whole on {@link #commit()}; without it, the target stays as it was. */
public final class AtomicOutput implements AutoCloseable {
  private final Path target;
  private final Path draft;
  private final OutputStream stream;

  public AtomicOutput(Path target) throws IOException {
    this.target = target;
    // Not createTempFile, whose owner-only permissions would carry over to the target.
    draft = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID() + ".part");
    stream = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW));
  }

  public OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.close();
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
