package dev.referent.examples.springai;

import dev.referent.Resolver;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentTransformer;

/**
 * Resolves each whole document, and names an entity once in each of the splitter's chunks. It takes
 * the splitter's place: {@code store.add(new StandAloneChunks(resolver, splitter).apply(read))}.
 */
public record StandAloneChunks(Resolver resolver, DocumentTransformer splitter)
    implements DocumentTransformer {

  @Override
  public List<Document> apply(List<Document> documents) {
    return documents.stream()
        .flatMap(document -> (document.isText() ? chunks(document) : List.of(document)).stream())
        .toList();
  }

  private List<Document> chunks(Document document) {
    String text = textOf(document);
    List<Document> chunks = splitter.apply(List.of(document));
    List<Span> spans = new ArrayList<>();
    List<Integer> found = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < chunks.size(); i++) {
      String chunk = textOf(chunks.get(i));
      int start = text.indexOf(chunk, from);
      // A splitter by tokens can cut a character in two. Such a chunk stays as it is.
      if (start >= 0 && !chunk.isEmpty()) {
        from = start + chunk.length();
        spans.add(new Span(start, from));
        found.add(i);
      }
    }
    Iterator<String> texts =
        resolver
            .rewrite(resolver.resolve(text), RewriteOptions.defaults().withChunks(spans))
            .chunks()
            .iterator();
    List<Document> rewritten = new ArrayList<>(chunks);
    for (int i : found) {
      Document chunk = chunks.get(i).mutate().text(texts.next()).build();
      chunk.setContentFormatter(chunks.get(i).getContentFormatter());
      rewritten.set(i, chunk);
    }
    return rewritten;
  }

  private static String textOf(Document document) {
    return Objects.requireNonNull(document.getText());
  }
}
