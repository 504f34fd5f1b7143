package dev.referent.formats.internal.document;

import dev.referent.formats.internal.FileProblems;
import java.io.IOException;
import java.nio.file.Path;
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
    Path path =
        source
            .companion(ownEnding, ending)
            .orElseThrow(
                () ->
                    new SyntaxException(
                        1,
                        "expected a file named X"
                            + ownEnding
                            + ", with X"
                            + ending
                            + " beside it"));
    if (FileProblems.isSpecial(path)) {
      throw new SyntaxException(1, path + " is not a regular file");
    }
    return path;
  }
}
