package dev.referent.formats.internal.text;

import dev.referent.core.Document;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Writes the text alone: one document exactly, and several with a blank line between them. */
public final class TextWriter implements DocumentWriter {
  private String separator = "";

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    Document document = annotated.document();
    if (!annotated.entities().isEmpty()) {
      dropped.accept("clusters");
    }
    if (!document.turns().isEmpty()) {
      dropped.accept("speakers");
    }
    if (document.sentences().isPresent()) {
      dropped.accept("tokens and sentences");
    }
    if (!separator.isEmpty()) {
      dropped.accept("the boundaries between documents");
    }
    annotated.source().layout().extras().forEach(dropped);
    out.write(separator);
    out.write(document.text());
    separator = document.text().endsWith("\n") ? "\n" : "\n\n";
  }
}
