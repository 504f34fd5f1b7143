package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.model.AtomicOutput;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.document.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file named by -o. It is replaced whole on {@link #commit()}, or not at all. */
public final class OutputFile implements AutoCloseable {
  private final Path path;
  private final @Nullable AtomicOutput draft;
  private final OutputStream stream;
  private final Thread cleanUpIfInterrupted = new Thread(this::discard);

  public OutputFile(Path path) {
    this.path = path;
    try {
      if (Files.isDirectory(path)) {
        throw new IOException("it is a folder");
      }
      // A device or a pipe must be written to, and never replaced.
      draft =
          Files.exists(path) && !Files.isRegularFile(path) ? null : new AtomicOutput(prepare(path));
      stream = draft == null ? Files.newOutputStream(path) : draft.stream();
    } catch (IOException e) {
      throw problem(e);
    }
    Runtime.getRuntime().addShutdownHook(cleanUpIfInterrupted);
  }

  /** Refuses any of the targets that is also one of the inputs, under whatever name. */
  public static void requireApart(Collection<Path> targets, List<Source> inputs) {
    Set<Path> read = new HashSet<>();
    inputs.forEach(
        input -> read.add(real(Objects.requireNonNullElse(input.path(), Path.of("/dev/stdin")))));
    for (Path target : targets) {
      if (Files.isRegularFile(target) && read.contains(real(target))) {
        throw new UsageException("-o would overwrite the input " + target);
      }
    }
  }

  /** Where a link leads, so that the link itself survives. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath();
    }
  }

  public void write(String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw problem(e);
    }
  }

  public void commit() {
    try {
      if (draft != null) {
        draft.commit();
      }
    } catch (IOException e) {
      throw problem(e);
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(cleanUpIfInterrupted);
    discard();
  }

  private void discard() {
    try {
      if (draft != null) {
        draft.close();
      }
      stream.close();
    } catch (IOException e) {
      throw problem(e);
    }
  }

  private static Path prepare(Path path) throws IOException {
    Path target = real(path);
    Path folder = target.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return target;
  }

  private ReferentException problem(IOException e) {
    return new ReferentException(path + ": cannot write: " + FileProblems.cause(e), e);
  }
}
