package dev.referent.formats.internal.text;

import dev.referent.core.Document;
import dev.referent.core.Rewrite;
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
    Rewrite rewrite = annotated.rewrite();
    if (rewrite == null) {
      nameLosses(annotated, dropped);
    }
    String text = rewrite == null ? annotated.document().text() : rewrite.text();
    out.write(separator);
    out.write(text);
    separator = text.endsWith("\n") ? "\n" : "\n\n";
  }

  private void nameLosses(Annotated annotated, Consumer<String> dropped) {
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
  }

  @Override
  public String state() {
    return Integer.toString(separator.length());
  }

  @Override
  public void restore(String state) {
    separator = "\n".repeat(Integer.parseInt(state));
  }
}
