package dev.referent.examples.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.Resolver;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.springframework.ai.content.Media;
import org.springframework.ai.document.Document;
import org.springframework.ai.transformer.splitter.TokenTextSplitter;
import org.springframework.util.MimeTypeUtils;

class StandAloneChunksTest {
  private static final Resolver RESOLVER = Resolver.builder().engine("pairwise").build();
  private static final TokenTextSplitter SPLITTER =
      TokenTextSplitter.builder().withChunkSize(14).withMinChunkSizeChars(5).build();
  private static final StandAloneChunks TRANSFORMER = new StandAloneChunks(RESOLVER, SPLITTER);

  @AfterAll
  static void close() {
    RESOLVER.close();
  }

  @Test
  void chunksStandAloneAndKeepTheirMetadata() {
    String text = "Ines Varga runs the foundry. She retires in May, and she moves away.";

    List<Document> chunks =
        TRANSFORMER.apply(List.of(new Document(text, Map.of("file", "staff.txt"))));

    assertThat(chunks)
        .extracting(Document::getText)
        .containsExactly(
            "Ines Varga runs the foundry.", "Ines Varga retires in May, and she moves away.");
    assertThat(chunks)
        .extracting(chunk -> chunk.getMetadata().get("file"))
        .containsOnly("staff.txt");
  }

  @Test
  void noChunkIsLostWhereTheSplitterCutsACharacter() {
    List<Document> documents = List.of(new Document("鑫淼蹒跚地踱进橱窗旁，瞥见麒麟与貔貅。".repeat(3)));
    List<String> split = SPLITTER.apply(documents).stream().map(Document::getText).toList();

    assertThat(split).anyMatch(chunk -> chunk.contains("\uFFFD"));
    assertThat(TRANSFORMER.apply(documents)).hasSameSizeAs(split);
  }

  @Test
  void aPictureIsPassedOn() {
    Media media = Media.builder().mimeType(MimeTypeUtils.IMAGE_PNG).data(new byte[1]).build();
    Document picture = Document.builder().media(media).build();

    assertThat(TRANSFORMER.apply(List.of(picture))).containsExactly(picture);
  }
}
