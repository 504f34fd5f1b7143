package dev.referent.neural.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the neural engine promises of long texts and of voices. */
class NeuralEngineTest {
  private static final NeuralProvider PROVIDER = new NeuralProvider();
  private static final Engine ENGINE =
      PROVIDER.load(PROVIDER.bundledModel("en", "litbank")).inScheme("litbank");
  private static final String FILLER =
      "The miller paid the baker, and the baker paid a sailor in the town. A farmer met a priest at the inn. "
          .repeat(120);

  private static Links link(Document document, LinkOptions options) {
    return ENGINE.link(ENGINE.language().analyze(Structure.none(document)), options);
  }

  private static List<List<String>> entities(String text) {
    return LinkedMention.spanClusters(link(Document.of(text), LinkOptions.DEFAULT).mentions())
        .stream()
        .filter(spans -> spans.size() > 1)
        .map(spans -> spans.stream().map(span -> text.substring(span.start(), span.end())).toList())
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
    Document document =
        Document.of(FILLER).withMentions(spans.stream().map(GivenMention::of).toList());
    assertThat(link(document, LinkOptions.DEFAULT).mentions().stream().map(LinkedMention::span))
        .containsExactlyElementsOf(spans);
  }

  @Test
  void explainingChangesNoLinkAndTheSharesOfAScoreAddUpToIt() {
    Document document = Document.of("Clara met Peter at the mill. She gave him her coat.");
    Links explained = link(document, LinkOptions.DEFAULT.explaining());

    assertThat(explained.mentions()).isEqualTo(link(document, LinkOptions.DEFAULT).mentions());
    assertThat(explained.explanations().stream().flatMap(each -> each.rivals().stream()))
        .isNotEmpty()
        .allSatisfy(
            rival ->
                assertThat(
                        rival.contributions().stream()
                            .mapToDouble(Explanation.Contribution::weight)
                            .sum())
                    .isCloseTo(rival.score(), within(1e-3)));
  }
}
