package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the neural engine promises of long texts and of voices. */
class NeuralEngineTest {
  private static final Resolver RESOLVER =
      Resolver.builder().engine("neural").scheme("litbank").build();
  private static final String FILLER =
      "The miller paid the baker, and the baker paid a sailor in the town. A farmer met a priest at the inn. "
          .repeat(120);

  private static List<List<String>> entities(String text) {
    return RESOLVER.resolve(text).entities().stream()
        .map(entity -> entity.mentions().stream().map(Mention::text).toList())
        .toList();
  }

  @Test
  void aCharacterAndTheNarratorOutlastTheMemoryOfRecentMentions() {
    assertThat(
            entities(
                "I met Clara Wend in May. "
                    + FILLER
                    + "Then Clara Wend came back, and I was glad."))
        .contains(List.of("Clara Wend", "Clara Wend"), List.of("I", "I"));
  }

  @Test
  void aFamilysTitlesStayApart() {
    assertThat(
            entities(
                "Mr. Vale came in. Mrs. Vale sat down. Miss Vale sang. Then Mrs. Vale left, Miss Vale wept, and Mr. Vale slept."))
        .containsExactly(
            List.of("Mr. Vale", "Mr. Vale"),
            List.of("Mrs. Vale", "Mrs. Vale"),
            List.of("Miss Vale", "Miss Vale"));
  }

  @ParameterizedTest
  @CsvSource({"Nora Quill, Henry Marsh", "Edith Crane, Walter Dunn", "Lucia Ferro, Samuel Okoro"})
  void aFirstNamesGenderOutweighsWhoIsTheSubject(String woman, String man) {
    assertThat(entities(woman + " met " + man + " in Leeds. He showed her a mill."))
        .containsExactly(List.of(woman, "her"), List.of(man, "He"));
  }

  @Test
  void aPronounOverridesAFirstNamesUsualGender() {
    assertThat(entities("George Eliot lived in London. She wrote seven novels."))
        .containsExactly(List.of("George Eliot", "She"));
  }

  @Test
  void aQuotedIIsItsSpeaker() {
    assertThat(entities("I saw Clara at the gate. \"I am cold,\" said Clara. I gave her a coat."))
        .contains(List.of("I", "I"), List.of("Clara", "I", "Clara", "her"));
  }

  @Test
  void aGivenMentionMayBeLongerThanAWindow() {
    List<Span> spans = List.of(new Span(0, 5000), new Span(4, 10), new Span(6000, 6010));
    assertThat(
            RESOLVER
                .resolve(
                    Document.of(FILLER).withMentions(spans.stream().map(GivenMention::of).toList()),
                    Options.defaults().withSingletons(true))
                .entities()
                .stream()
                .flatMap(entity -> entity.mentions().stream())
                .map(Mention::span))
        .containsExactlyInAnyOrderElementsOf(spans);
  }

  @Test
  void closingUnderRunningCallsEndsThemWithAnError() throws Exception {
    Resolver resolver = Resolver.builder().engine("neural").build();
    resolver.resolve("Ines sang.");
    CompletableFuture<Void> calls =
        CompletableFuture.runAsync(() -> Stream.generate(() -> FILLER).forEach(resolver::resolve));
    resolver.close();
    assertThatThrownBy(calls::join).hasCauseInstanceOf(IllegalStateException.class);
  }
}
