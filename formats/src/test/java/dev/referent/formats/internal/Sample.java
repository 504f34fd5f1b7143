package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Span;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The outcome of reading some bytes. */
record Sample(List<SourceDocument> documents, List<String> errors) {

  static Sample read(Format format, String content) {
    return read(format, content.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
  }

  static Sample read(Format format, byte[] content, Charset charset) {
    Sample sample = new Sample(new ArrayList<>(), new ArrayList<>());
    try (DocumentCursor cursor =
        new DocumentCursor(
            List.of(Source.STANDARD_INPUT),
            new ByteArrayInputStream(content),
            new ReadOptions(format, charset, List.of(), 1000, format == null))) {
      cursor.forEach(sample.documents::add, failure -> sample.errors.add(failure.getMessage()));
    }
    return sample;
  }

  SourceDocument only() {
    assertThat(errors).isEmpty();
    assertThat(documents).hasSize(1);
    return documents.get(0);
  }

  String text(Span span) {
    return only().document().text().substring(span.start(), span.end());
  }

  List<List<String>> clusters() {
    return only().response().stream()
        .map(entity -> entity.mentions().stream().map(m -> text(m.span())).toList())
        .toList();
  }

  String convert(Format format, Collection<String> dropped) throws IOException {
    assertThat(errors).isEmpty();
    StringWriter out = new StringWriter();
    DocumentWriter writer = format.writer();
    for (SourceDocument document : documents) {
      writer.write(Annotated.converted(document, document.document()), out, dropped::add);
    }
    return out.toString();
  }

  String convert(Format format) throws IOException {
    return convert(format, new ArrayList<>());
  }
}
