package dev.referent.formats.internal.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a file that holds one document. */
public abstract class OneDocumentReader implements DocumentReader {
  protected final Source source;
  private final String key;
  private boolean done;

  protected OneDocumentReader(Source source, String key) {
    this.source = source;
    this.key = key;
  }

  protected abstract SourceDocument read(String key) throws IOException;

  @Override
  public final @Nullable SourceDocument next() throws IOException {
    if (done) {
      return null;
    }
    done = true;
    try {
      return read(key);
    } catch (SyntaxException e) {
      throw e.in(source, key, Layout.NONE);
    }
  }

  /** The file beside the source whose name has another ending. */
  protected final Path companion(String ownEnding, String ending) {
    Path path = source.path();
    String name = path == null ? "" : String.valueOf(path.getFileName());
    if (path == null || !name.toLowerCase(Locale.ROOT).endsWith(ownEnding)) {
      throw new SyntaxException(
          1, "expected a file named X" + ownEnding + ", with X" + ending + " beside it");
    }
    return path.resolveSibling(name.substring(0, name.length() - ownEnding.length()) + ending);
  }
}
