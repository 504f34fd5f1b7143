package dev.referent.examples.rag;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.rag.AugmentationRequest;
import dev.langchain4j.rag.DefaultRetrievalAugmentor;
import dev.langchain4j.rag.query.Metadata;
import dev.langchain4j.rag.query.Query;
import dev.referent.Resolver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class StandAloneQuestionTest {
  private static final Resolver RESOLVER = Resolver.create();

  @AfterAll
  static void close() {
    RESOLVER.close();
  }

  @Test
  void theRetrieverIsAskedAQuestionThatStandsAlone() {
    ToolExecutionRequest lookUp =
        ToolExecutionRequest.builder().id("1").name("lookUp").arguments("{}").build();
    List<ChatMessage> memory =
        List.of(
            SystemMessage.from("You are Clara Wend, a librarian."),
            UserMessage.from("Tell me about Ada Lovelace."),
            AiMessage.from(lookUp),
            ToolExecutionResultMessage.from(lookUp, "See also Mary Somerville."),
            AiMessage.from("Ada Lovelace was an English mathematician."));
    UserMessage question = UserMessage.from("When was she born?");
    Metadata metadata = Metadata.from(question, "chat", memory);
    List<Query> asked = new ArrayList<>();

    DefaultRetrievalAugmentor.builder()
        .queryTransformer(new StandAloneQuestion(RESOLVER))
        .contentRetriever(
            query -> {
              asked.add(query);
              return List.of();
            })
        .build()
        .augment(new AugmentationRequest(question, metadata));

    assertThat(asked).containsExactly(Query.from("When was Ada Lovelace born?", metadata));
  }

  @Test
  void aQuestionWithNoChatStays() {
    Query query = Query.from("When was she born?");

    assertThat(new StandAloneQuestion(RESOLVER).transform(query)).containsExactly(query);
  }
}
