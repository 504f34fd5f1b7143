package dev.referent.formats.internal.text;

import dev.referent.core.Document;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a whole file as one document. */
public final class TextReader implements DocumentReader {
  private final Source source;
  private final Lines lines;
  private final int maxChars;
  private boolean done;

  public TextReader(Source source, Lines lines, int maxChars) {
    this.source = source;
    this.lines = lines;
    this.maxChars = maxChars;
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    if (done) {
      return null;
    }
    done = true;
    try {
      Document document = Document.of(lines.whole(maxChars));
      return new SourceDocument(
          source.toString(),
          new LabelledDocument(source.name(), document, List.of(), List.of()),
          false,
          null,
          null,
          Layout.NONE,
          List.of());
    } catch (SyntaxException e) {
      throw e.in(source, source.name(), Layout.NONE);
    }
  }
}
