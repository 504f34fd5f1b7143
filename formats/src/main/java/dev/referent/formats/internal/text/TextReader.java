package dev.referent.formats.internal.text;

import dev.referent.core.Document;
import dev.referent.core.Markup;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.OneDocumentReader;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.IOException;
import java.util.List;

/** Reads a whole file as one document. */
public final class TextReader extends OneDocumentReader {
  private final Lines lines;

  public TextReader(Source source, Lines lines) {
    super(source, source.name());
    this.lines = lines;
  }

  @Override
  protected SourceDocument read(String key) throws IOException {
    Document text = Document.of(lines.whole());
    return new SourceDocument(
        source.toString(),
        new LabelledDocument(
            key,
            Markup.ofFileName(source.name()).map(text::withMarkup).orElse(text),
            List.of(),
            List.of()),
        false,
        null,
        null,
        Layout.NONE,
        List.of());
  }
}
