package dev.referent.formats.internal.document;

import dev.referent.formats.internal.FileProblems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * Reads a file that goes with the input, such as a list of names or the text beside some labels.
 */
public final class WholeFile {
  private WholeFile() {}

  /** Cut off as {@link Lines#whole} says. A fault names this file. */
  public static String read(Path path, Charset charset, int limit) {
    return read(path, in -> new Lines(in, charset, limit));
  }

  /** A list that the user wrote, whose charset has nothing to do with the documents'. */
  public static String readList(Path path) {
    return read(
        path,
        in ->
            new Lines(
                in,
                StandardCharsets.UTF_8,
                Integer.MAX_VALUE,
                "save the list as UTF-8 (in a spreadsheet, as 'CSV UTF-8')"));
  }

  private static String read(Path path, Function<InputStream, Lines> lines) {
    Source source = Source.of(path);
    try (InputStream in = Files.newInputStream(path)) {
      return lines.apply(in).whole();
    } catch (SyntaxException e) {
      throw e.in(source, source.name(), Layout.NONE);
    } catch (IOException e) {
      throw new BadDocumentException(
          path.toString(), FileProblems.cause(e), source.name(), Layout.NONE);
    }
  }
}
