package dev.referent.examples.rag;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.rag.query.Metadata;
import dev.langchain4j.rag.query.Query;
import dev.langchain4j.rag.query.transformer.QueryTransformer;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.Message;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Names what a follow-up question refers to, from the chat's memory and with no language model.
 * Give it to {@code DefaultRetrievalAugmentor.builder().queryTransformer(..)}.
 */
public record StandAloneQuestion(Resolver resolver) implements QueryTransformer {
  @Override
  public Collection<Query> transform(Query query) {
    Metadata metadata = query.metadata();
    if (metadata == null || metadata.chatMemory() == null || metadata.chatMemory().isEmpty()) {
      return List.of(query);
    }
    List<Message> chat =
        Stream.concat(
                metadata.chatMemory().stream().flatMap(StandAloneQuestion::said),
                Stream.of(Message.of("user", query.text())))
            .toList();
    List<Message> rewritten =
        resolver.rewrite(resolver.resolve(Document.ofMessages(chat))).messages();
    return List.of(Query.from(rewritten.get(rewritten.size() - 1).content(), metadata));
  }

  /** Instructions, pictures and the work of tools are no part of the conversation. */
  private static Stream<Message> said(ChatMessage message) {
    if (message instanceof UserMessage user) {
      return user.contents().stream()
          .filter(TextContent.class::isInstance)
          .map(content -> Message.of("user", ((TextContent) content).text()));
    }
    return message instanceof AiMessage answer && answer.text() != null
        ? Stream.of(Message.of("assistant", answer.text()))
        : Stream.empty();
  }
}
