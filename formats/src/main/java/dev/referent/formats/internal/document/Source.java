package dev.referent.formats.internal.document;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file, or standard input.
 *
 * @param path null for standard input
 * @param name the path below the folder that was named, or else the file's name
 */
public record Source(@Nullable Path path, String name, boolean inFolder) {
  public static final Source STANDARD_INPUT = new Source(null, "stdin", false);

  public static Source of(Path file) {
    return new Source(file, String.valueOf(file.getFileName()), false);
  }

  /** The key of a document that has none. Two files on their own number theirs alike, and pair. */
  public String defaultKey(int number) {
    return inFolder ? name + ":" + number : Integer.toString(number);
  }

  /**
   * The file beside this one whose name has another ending, if this one's has {@code ownEnding}.
   */
  public Optional<Path> companion(String ownEnding, String ending) {
    String file = path == null ? "" : String.valueOf(path.getFileName());
    return path == null || !file.toLowerCase(Locale.ROOT).endsWith(ownEnding)
        ? Optional.empty()
        : Optional.of(
            path.resolveSibling(file.substring(0, file.length() - ownEnding.length()) + ending));
  }

  public String at(int line) {
    return this + ":" + line;
  }

  @Override
  public String toString() {
    return path == null ? name : path.toString();
  }
}
