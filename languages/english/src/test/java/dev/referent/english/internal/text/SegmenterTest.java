package dev.referent.english.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.structure.internal.Structures;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SegmenterTest {
  /** Tokens joined by spaces, sentences by " | ". */
  private static String split(Document document) {
    return Segmenter.segment(Structures.of(document)).sentences().orElseThrow().stream()
        .map(
            sentence ->
                sentence.stream()
                    .map(span -> document.text().substring(span.start(), span.end()))
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining(" | "));
  }

  private static String split(String text) {
    return split(Document.of(text));
  }

  @Test
  void cliticsComeOffWithEitherApostrophe() {
    assertThat(
            split("O'Neil can't go, she’ll say; the miners' union cannot. Acme Inc.'s boss won’t."))
        .isEqualTo(
            "O'Neil ca n't go , she ’ll say ; the miners ' union can not . | Acme Inc. 's boss wo n’t .");
  }

  @Test
  void abbreviationsEndASentenceOnlyBeforeALikelyOpener() {
    assertThat(
            split(
                "Dr. J. Vale paid $1,200.50 at 10:30 a.m. in the U.S. Senate. We hired Tomas K. He starts soon."))
        .isEqualTo(
            "Dr. J. Vale paid $ 1,200.50 at 10:30 a.m. in the U.S. Senate . | We hired Tomas K. | He starts soon .");
  }

  @Test
  void quotesAndFootnotesStayWithTheirSentence() {
    assertThat(split("“Why?” she asked. \"Go.\" He went.[3] It rained..."))
        .isEqualTo("“ Why ? ” she asked . | \" Go . \" | He went . [ 3 ] | It rained ...");
  }

  @Test
  void linksAndEmojiAreSingleTokens() {
    assertThat(split("See (https://example.org/a?b=1). Mail a.b@example.org, 👩🏽‍🔧🇵🇹!"))
        .isEqualTo("See ( https://example.org/a?b=1 ) . | Mail a.b@example.org , 👩🏽‍🔧 🇵🇹 !");
  }

  @Test
  void hyphensSplitExceptAfterBoundPrefixes() {
    assertThat(split("a well-known non-profit")).isEqualTo("a well - known non-profit");
  }

  @Test
  void headingsAndListItemsAreSentences() {
    assertThat(split("# The kiln\nit needs:\n- clay\n- dry wood\n\n1. Light it\n2. Wait"))
        .isEqualTo("# The kiln | it needs : | - clay | - dry wood | 1 . Light it | 2 . Wait");
    assertThat(split("Early life\nVarga was born in a small town by the sea."))
        .isEqualTo("Early life | Varga was born in a small town by the sea .");
  }

  @Property(seed = "1", tries = 60)
  void wrappingChangesNothing(@ForAll @IntRange(min = 30, max = 100) int width) {
    String text =
        "When the ferry reached Port Alder in March 1931, Captain Ines Varga told Mr. Tomas Reyl - her mate since 1927 - that I was to stay aboard. "
            + "\"Nobody leaves,\" Varga said. The Norvik Shipping Company had ordered 12 Swedish Diesel Pumps, and Reyl signed for them.";
    String wrapped = text.replaceAll("(.{1," + width + "})( |$)", "$1\r\n");
    assertThat(split("\uFEFF" + wrapped)).isEqualTo(split(text));
  }

  @Test
  void givenMentionsAndTurnsShapeTheTokens() {
    Document document =
        Document.of("non-Swiss yes Yahoo! Inc")
            .withMentions(
                List.of(GivenMention.of(new Span(4, 9)), GivenMention.of(new Span(14, 24))))
            .withTurns(List.of(new Turn(new Span(10, 24), "B")));
    assertThat(split(document)).isEqualTo("non - Swiss | yes Yahoo ! Inc");
  }

  @Provide
  Arbitrary<String> awkwardText() {
    return Arbitraries.of(
            "a", "Mr", "s", "n", "t", "U", "7", ".", "'", "’", "-", "\n", "\r\n", " ", "www.",
            "http://", "@", "🙂", "\u200D", "\u0300", "\uD800", "[", "]", ")", "#", "!", "𠮷")
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void tokensHoldEveryVisibleCharacterOnce(@ForAll("awkwardText") String text) {
    List<Span> tokens =
        Segmenter.segment(Structures.of(Document.of(text))).sentences().orElseThrow().stream()
            .flatMap(List::stream)
            .toList();
    assertThat(tokens).allMatch(span -> span.length() > 0);
    assertThat(
            tokens.stream()
                .map(span -> text.substring(span.start(), span.end()))
                .collect(Collectors.joining()))
        .isEqualTo(text.replaceAll("\\s", ""));
  }
}
