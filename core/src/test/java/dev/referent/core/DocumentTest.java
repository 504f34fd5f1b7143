package dev.referent.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentTest {
  @Test
  void tokensKeepTheirSpansWhateverTheyHold() {
    Document document = Document.ofTokens(List.of(List.of("New York", ""), List.of("🙂")));
    assertThat(document.text()).isEqualTo("New York  🙂");
    assertThat(document.sentences())
        .contains(List.of(List.of(new Span(0, 8), new Span(9, 9)), List.of(new Span(10, 12))));
  }

  @Test
  void givenMentionsAreSortedAndCountOnce() {
    GivenMention her = GivenMention.of(new Span(0, 3));
    GivenMention herKey = GivenMention.of(new Span(0, 7));
    assertThat(Document.of("her key").withMentions(List.of(her, herKey, her)).mentions())
        .contains(List.of(herKey, her));
  }

  @Test
  void anEndlessSpeakerIsRefused() {
    List<Turn> turns = List.of(new Turn(new Span(0, 1), "a".repeat(1001)));
    assertThatThrownBy(() -> Document.of("I").withTurns(turns))
        .hasMessageContaining("over 1000 characters");
  }

  @Test
  void spansThatDoNotFitAreRefused() {
    Document document = Document.of("a b");
    assertThatThrownBy(() -> document.withMentions(List.of(GivenMention.of(new Span(2, 4)))))
        .hasMessageContaining("outside the text");
    assertThatThrownBy(() -> document.withMentions(List.of(GivenMention.of(new Span(1, 2)))))
        .hasMessageContaining("no word");
    assertThatThrownBy(
            () -> document.withSentences(List.of(List.of(new Span(0, 2), new Span(1, 3)))))
        .hasMessageContaining("overlaps");
  }
}
