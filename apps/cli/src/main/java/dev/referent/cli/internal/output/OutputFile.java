package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.document.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file named by -o. It is replaced whole on {@link #commit()}, or not at all. A draft that has a
 * checkpoint outlives the run, for --resume.
 */
public final class OutputFile implements AutoCloseable {
  private final Path path;
  private final Path target;
  private final @Nullable Path draft;
  private final FileChannel channel;
  private final Thread cleanUpIfInterrupted = new Thread(this::discard);
  private volatile @Nullable FileChannel checkpoints;
  private volatile boolean resumable;
  private long bytes;

  public OutputFile(Path path) {
    this(path, 0);
  }

  /** Keeps that many bytes of an earlier run's draft. */
  OutputFile(Path path, long kept) {
    this.path = path;
    target = real(path);
    bytes = kept;
    resumable = kept > 0;
    try {
      if (Files.isDirectory(path)) {
        throw new IOException("it is a folder");
      }
      // A device or a pipe must be written to, and never replaced.
      draft = Files.exists(path) && !Files.isRegularFile(path) ? null : draftFor(target);
      channel = draft == null ? FileChannel.open(path, StandardOpenOption.WRITE) : openDraft(draft);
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

  static Path draftFor(Path target) {
    return beside(target, ".part");
  }

  static Path beside(Path target, String ending) {
    return real(target).resolveSibling("." + real(target).getFileName() + ending);
  }

  /** Returns the file's size so far. */
  long write(String text) {
    ByteBuffer buffer = ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8));
    try {
      while (buffer.hasRemaining()) {
        bytes += channel.write(buffer);
      }
      return bytes;
    } catch (IOException e) {
      throw problem(e);
    }
  }

  void save(Checkpoint checkpoint) {
    try {
      if (draft != null) {
        FileChannel open =
            checkpoints != null
                ? checkpoints
                : FileChannel.open(
                    Checkpoint.pathFor(target),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        checkpoints = open;
        open.write(checkpoint.toBytes(), 0);
        resumable = true;
      }
    } catch (IOException e) {
      throw problem(e);
    }
  }

  void commit() {
    try {
      closeChannels();
      if (draft != null) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
      abandon();
    } catch (IOException e) {
      throw problem(e);
    }
  }

  /** Lets {@link #close} delete the draft, though it has a checkpoint. */
  void abandon() {
    resumable = false;
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(cleanUpIfInterrupted);
      closeChannels();
    } catch (IOException e) {
      throw problem(e);
    }
    discard();
  }

  private FileChannel openDraft(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    FileChannel opened =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    if (opened.tryLock() == null) {
      opened.close();
      throw new IOException("another run is writing it");
    }
    if (!resumable) {
      Files.deleteIfExists(Checkpoint.pathFor(target));
    }
    return opened.truncate(bytes).position(bytes);
  }

  private void closeChannels() throws IOException {
    channel.close();
    FileChannel open = checkpoints;
    if (open != null) {
      open.close();
    }
  }

  private void discard() {
    try {
      if (draft != null && !resumable) {
        Files.deleteIfExists(Checkpoint.pathFor(target));
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw problem(e);
    }
  }

  private ReferentException problem(IOException e) {
    return new ReferentException(path + ": cannot write: " + FileProblems.cause(e), e);
  }
}
