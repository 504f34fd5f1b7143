package dev.referent.formats.internal.document;

import dev.referent.formats.internal.FileProblems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a file that goes with the input, such as a list of names or the text beside some labels.
 */
public final class WholeFile {
  private WholeFile() {}

  /** Cut off as {@link Lines#whole} says. A fault names this file. */
  public static String read(Path path, Charset charset, int limit) {
    Source source = Source.of(path);
    try (InputStream in = Files.newInputStream(path)) {
      return new Lines(in, charset, limit).whole();
    } catch (SyntaxException e) {
      throw e.in(source, source.name(), Layout.NONE);
    } catch (IOException e) {
      throw new BadDocumentException(
          path.toString(), FileProblems.cause(e), source.name(), Layout.NONE);
    }
  }
}
