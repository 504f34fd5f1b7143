package dev.referent.formats.internal;

import dev.referent.formats.internal.conll.ConllReader;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Nesting;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Streams the documents of some sources, each in whichever format it has. */
public final class DocumentCursor implements AutoCloseable {
  private final Iterator<Source> sources;
  private final InputStream standardInput;
  private final ReadOptions options;

  private Source source = Source.STANDARD_INPUT;
  private @Nullable InputStream file;
  private @Nullable Lines lines;
  private @Nullable DocumentReader reader;
  private boolean leftAnyOut;

  public DocumentCursor(List<Source> sources, InputStream standardInput, ReadOptions options) {
    this.sources = sources.iterator();
    this.standardInput = standardInput;
    this.options = options;
  }

  public void forEach(Consumer<SourceDocument> action, Consumer<BadDocumentException> failures) {
    for (SourceDocument document = next(failures); document != null; document = next(failures)) {
      action.accept(document);
    }
  }

  /**
   * The next sound document, or null at the end. {@code failures} hears of each faulty document and
   * unreadable file before it.
   */
  public @Nullable SourceDocument next(Consumer<BadDocumentException> failures) {
    while (reader != null || sources.hasNext()) {
      try {
        if (reader == null) {
          source = sources.next();
          reader = open();
        }
        SourceDocument document = reader.next();
        if (document != null) {
          if (!isSelected(document.key())) {
            continue;
          }
          requireWithinLimit(document);
          return Nesting.requireShallow(document);
        }
      } catch (BadDocumentException e) {
        boolean named =
            options.formatOf(source).isStandOff()
                || (options.formatOf(source) == Format.TEXT && !options.labelled());
        if (isSelected(e.key()) || !named) {
          failures.accept(e);
        }
        continue;
      } catch (SyntaxException e) {
        failures.accept(e.in(source, source.name(), Layout.NONE));
      } catch (IOException e) {
        failures.accept(
            new BadDocumentException(
                source.toString(), FileProblems.cause(e), source.name(), Layout.NONE));
      } catch (OutOfMemoryError e) {
        failures.accept(
            new SyntaxException(1, SyntaxException.OUT_OF_MEMORY)
                .in(source, source.name(), Layout.NONE));
      }
      close();
    }
    return null;
  }

  /** Of the present file, up to the end of the last document or fault. */
  public long checksum() {
    return lines == null ? 0 : lines.checksum();
  }

  /** Whether the list of documents has left out any so far. */
  public boolean leftAnyOut() {
    return leftAnyOut;
  }

  /** Closes the file that is being read. */
  @Override
  public void close() {
    reader = null;
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw FileProblems.of(source, e);
    }
  }

  private boolean isSelected(String key) {
    DocumentList docs = options.docs();
    boolean selected = docs == null || docs.selects(source, key, reader instanceof ConllReader);
    leftAnyOut |= !selected;
    return selected;
  }

  private DocumentReader open() throws IOException {
    Path path = source.path();
    file = path == null ? null : Files.newInputStream(path);
    lines = new Lines(file == null ? standardInput : file, options.charset(), options.maxChars());
    return format(lines).reader(source, lines, options);
  }

  private Format format(Lines lines) throws IOException {
    Format named = options.formatOf(source);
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
                    "expected clusters, in JSON Lines, CoNLL-2012, CoNLL-U or a format that --from names"));
  }

  private void requireWithinLimit(SourceDocument document) {
    String text = document.document().text();
    if (text.codePointCount(0, text.length()) > options.maxChars()) {
      throw new BadDocumentException(
          document,
          "the document is over the limit of "
              + options.maxChars()
              + " characters; raise the limit with --max-chars");
    }
  }
}
