package dev.referent.examples.rag;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.document.splitter.DocumentSplitters;
import dev.langchain4j.data.segment.TextSegment;
import dev.referent.Resolver;
import java.util.List;
import org.junit.jupiter.api.Test;

class PronounReplacerTest {
  @Test
  void segmentsStandAloneAndKeepTheirMetadata() {
    Document document =
        Document.from(
            "Ines Varga runs the foundry.\n\nShe retires in May.",
            Metadata.from("file", "staff.txt"));
    try (Resolver resolver = Resolver.create()) {
      List<TextSegment> segments =
          DocumentSplitters.recursive(30, 0)
              .split(new PronounReplacer(resolver).transform(document));
      assertThat(segments)
          .extracting(TextSegment::text)
          .containsExactly("Ines Varga runs the foundry.", "Ines Varga retires in May.");
      assertThat(segments)
          .extracting(segment -> segment.metadata().getString("file"))
          .containsOnly("staff.txt");
    }
  }
}
