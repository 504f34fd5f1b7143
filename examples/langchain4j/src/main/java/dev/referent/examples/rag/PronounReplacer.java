package dev.referent.examples.rag;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentTransformer;
import dev.referent.Resolver;

/**
 * Names pronouns while a document is whole, so that each of its segments stands alone. Give it to
 * {@code EmbeddingStoreIngestor.builder().documentTransformer(..)}.
 */
public record PronounReplacer(Resolver resolver) implements DocumentTransformer {
  @Override
  public Document transform(Document document) {
    return Document.from(resolver.rewrite(document.text()).text(), document.metadata().copy());
  }
}
