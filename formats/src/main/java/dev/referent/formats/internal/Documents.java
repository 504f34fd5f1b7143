package dev.referent.formats.internal;

import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams the documents of one source, in whichever format it has. */
public final class Documents {
  private Documents() {}

  /**
   * Hands over each document, or the reason why it cannot be read, as soon as it is complete. A
   * file that cannot be read at all counts as one bad document.
   */
  public static void read(
      Source source,
      InputStream standardInput,
      ReadOptions options,
      Consumer<SourceDocument> good,
      Consumer<BadDocumentException> bad) {
    Path path = source.path();
    try (InputStream file = path == null ? null : Files.newInputStream(path)) {
      Lines lines = new Lines(file == null ? standardInput : file, options.charset());
      DocumentReader reader =
          format(source, lines, options).reader(source, lines, options.maxChars());
      while (true) {
        SourceDocument document;
        try {
          document = next(reader, options.maxChars());
        } catch (BadDocumentException e) {
          bad.accept(e);
          continue;
        }
        if (document == null) {
          return;
        }
        good.accept(document);
      }
    } catch (IOException e) {
      bad.accept(
          new BadDocumentException(
              source.toString(), FileProblems.cause(e), source.name(), Layout.NONE));
    } catch (SyntaxException e) {
      bad.accept(e.in(source, source.name(), Layout.NONE));
    }
  }

  private static @Nullable SourceDocument next(DocumentReader reader, int maxChars)
      throws IOException {
    SourceDocument document = reader.next();
    if (document != null && document.document().text().length() > maxChars) {
      throw new BadDocumentException(
          document.location(),
          "the document is longer than the limit of "
              + maxChars
              + " characters; raise it with --max-chars",
          document.key(),
          Layout.NONE);
    }
    return document;
  }

  private static Format format(Source source, Lines lines, ReadOptions options) throws IOException {
    if (options.format() != null) {
      return options.format();
    }
    Format named = Format.ofFileName(source.name()).orElse(Format.TEXT);
    if (named != Format.TEXT || !options.labelled()) {
      return named;
    }
    Line first = lines.peekContent();
    if (first == null) {
      // Any format but text reads an empty file as no documents.
      return Format.CONLL;
    }
    first.requireDecoded();
    return Format.ofFirstLine(first)
        .orElseThrow(
            () ->
                first.problem(
                    "expected clusters in JSON Lines, CoNLL-2012 or CoNLL-U; name the format with --from"));
  }
}
