package dev.referent.core.internal.model;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/** A file that appears whole on {@link #commit()}; without it, the target stays as it was. */
public final class AtomicOutput implements AutoCloseable {
  // File systems take 255 bytes, and a character may need four.
  private static final int LONGEST_NAME = 50;

  private final Path target;
  private final Path draft;
  private final OutputStream stream;

  public AtomicOutput(Path target) throws IOException {
    this.target = target;
    draft = beside(target, "." + UUID.randomUUID() + ".part");
    stream = new BufferedOutputStream(Channels.newOutputStream(openDraft(draft, target)));
  }

  /** A hidden file beside the target, whose name fits however long the target's is. */
  public static Path beside(Path target, String ending) {
    String name = String.valueOf(target.getFileName());
    return target.resolveSibling(
        "."
            + (name.length() <= LONGEST_NAME
                ? name
                : UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)))
            + ending);
  }

  /**
   * Opens a draft that has, from its first byte on, the permissions and owners of the file that it
   * will replace.
   */
  public static FileChannel openDraft(Path draft, Path target) throws IOException {
    Set<OpenOption> options =
        Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString(), null, "permission denied");
    }
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null || !Files.exists(target)) {
      return FileChannel.open(draft, options);
    }
    PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
    FileChannel channel =
        FileChannel.open(
            draft,
            options,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    try {
      view.setGroup(old.group());
      view.setPermissions(old.permissions());
      view.setOwner(old.owner());
    } catch (FileSystemException notOursToGive) {
      // Where the group cannot be kept, the file stays private rather than open to another group.
    }
    return channel;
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
