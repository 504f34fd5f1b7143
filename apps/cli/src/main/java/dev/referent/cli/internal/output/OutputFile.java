package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.model.AtomicOutput;
import dev.referent.formats.internal.FileProblems;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file named by -o. It is replaced whole on {@link #commit()}, or not at all. A draft that has a
 * checkpoint outlives the run, for --resume.
 */
public final class OutputFile implements AutoCloseable {
  private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/\\d+(/task/\\d+)?/fd");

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

      draft = isStream(path) ? null : draftFor(target);
      channel =
          draft == null
              ? FileChannel.open(path, StandardOpenOption.WRITE, StandardOpenOption.APPEND)
              : openDraft(draft);
    } catch (IOException e) {
      throw problem(e);
    }
    Runtime.getRuntime().addShutdownHook(cleanUpIfInterrupted);
  }

  /** A device, a pipe or a file that the shell has opened is added to, and never replaced. */
  public static boolean isStream(Path path) {
    return FileProblems.isSpecial(path) || descriptor(path).isPresent();
  }

  /** The number of the open file that a name such as /dev/stdout stands for. */
  static Optional<String> descriptor(Path path) {
    Path step = path.toAbsolutePath();
    try {
      for (Path folder = step.getParent();
          folder != null && Files.exists(step);
          folder = step.getParent()) {
        if (DESCRIPTORS.matcher(real(folder).toString()).matches()) {
          return Optional.of(String.valueOf(step.getFileName()));
        }
        if (!Files.isSymbolicLink(step)) {
          break;
        }
        step = folder.resolve(Files.readSymbolicLink(step));
      }
      return Optional.empty();
    } catch (IOException e) {
      throw FileProblems.of(path, e);
    }
  }

  /** Where a link leads, so that the link itself survives. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      Path folder = path.toAbsolutePath().getParent();
      return folder == null ? path : real(folder).resolve(path.getFileName()).normalize();
    }
  }

  static Path draftFor(Path target) {
    return beside(target, ".part");
  }

  static Path beside(Path target, String ending) {
    return AtomicOutput.beside(real(target), ending);
  }

  /** Returns the file's size so far. */
  public long write(String text) {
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

  public void commit() {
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
    FileChannel opened = AtomicOutput.openDraft(file, target);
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
