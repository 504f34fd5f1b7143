package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Edit;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Setting;
import dev.referent.core.Span;
import dev.referent.core.internal.result.Doubt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RewriterTest {
  static Stream<String> followsTheCase() throws IOException {
    try (InputStream in = RewriterTest.class.getResourceAsStream("rewriting-cases.txt")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> line.contains(" → "));
    }
  }

  @ParameterizedTest
  @MethodSource
  void followsTheCase(String line) {
    String[] sides =
        line.replace("⎵", "\u00A0").replace("□", "\u3000").translateEscapes().split(" → ", -1);
    assertThat(Marked.rewritten(sides[0], RewriteOptions.defaults()))
        .isEqualTo(sides[1].equals("same") ? Marked.text(sides[0]) : sides[1]);
  }

  @Test
  void annotatesWithoutChangingAWord() {
    assertThat(
            Marked.rewritten(
                "{1Ada Lovelace} sang. {1She} lost {1her} key.",
                RewriteOptions.defaults().withStyle(RewriteStyle.ANNOTATE)))
        .isEqualTo("Ada Lovelace sang. She [Ada Lovelace] lost her [Ada Lovelace] key.");
  }

  @Test
  void namesDescriptionsButNotPredicatives() {
    assertThat(
            Marked.rewritten(
                "{1Norvik Ltd} is {1the market leader}. {1The company's} rivals envy {1the firm}.",
                RewriteOptions.defaults().withDescriptions(true)))
        .isEqualTo("Norvik Ltd is the market leader. Norvik Ltd's rivals envy Norvik Ltd.");
  }

  @Test
  void namesAnEntityOnceInEachChunk() {
    Rewrite rewrite =
        Marked.rewrite(
            Marked.resolution("{1Ines} sang. {1She} left. {1She} slept. {1She} woke."),
            RewriteOptions.defaults()
                .withChunks(List.of(new Span(0, 20), new Span(11, 31), new Span(21, 41))));
    assertThat(rewrite.chunks())
        .containsExactly("Ines sang. She left.", "Ines left. She slept.", "Ines slept. She woke.");
    assertThat(rewrite.text()).isEqualTo("Ines sang. Ines left. Ines slept. She woke.");
  }

  @Test
  void aChunksFullNameBringsItsArticle() {
    Resolution resolution =
        Marked.resolution("{1The University of Faro} grew. {1Faro} hired. We like {1Faro}.");
    List<Span> sentences = List.of(new Span(0, 28), new Span(29, 40), new Span(41, 54));
    assertThat(Marked.rewrite(resolution, RewriteOptions.defaults().withChunks(sentences)).chunks())
        .endsWith("The University of Faro hired.", "We like the University of Faro.");
  }

  @Test
  void fillsInADroppedSubjectAsTheOptionsSay() {
    Resolution resolution = Marked.resolution("{1林小梅}是会计。{1}去年搬到了上海。");
    RewriteOptions usual = RewriteOptions.defaults();
    Rewrite rewrite = Marked.rewrite(resolution, usual);

    assertThat(rewrite.edits()).containsExactly(new Edit(new Span(7, 7), "林小梅", 0, 0.9));
    assertThat(rewrite.originalOffset(10)).isEqualTo(7);
    assertThat(Marked.rewrite(resolution, usual.withStyle(RewriteStyle.ANNOTATE)).text())
        .isEqualTo("林小梅是会计。[林小梅]去年搬到了上海。");
    assertThat(
            Marked.rewrite(resolution, usual.withChunks(List.of(new Span(0, 7), new Span(7, 15))))
                .chunks())
        .containsExactly("林小梅是会计。", "林小梅去年搬到了上海。");
    assertThat(Marked.rewrite(resolution, usual.withConfidence(0.95)).edits()).isEmpty();
    assertThat(
            Marked.rewrite(resolution, usual.withProtectedSpans(List.of(new Span(7, 15)))).edits())
        .isEmpty();
  }

  @Test
  void leavesProtectedSpansAlone() {
    assertThat(
            Marked.rewritten(
                "{1Ines} sang. {1She} left. {1She} slept.",
                RewriteOptions.defaults().withProtectedSpans(List.of(new Span(12, 20)))))
        .isEqualTo("Ines sang. She left. Ines slept.");
    assertThatThrownBy(
            () ->
                Marked.rewritten(
                    "Hi", RewriteOptions.defaults().withChunks(List.of(new Span(0, 9)))))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "1", tries = 150)
  void editsExplainTheNewTextAndPositionsMapBack(@ForAll long seed) {
    List<String> pieces =
        List.of(
            "{1Ines} ",
            "{1She} ",
            "{1her} ",
            "{2{1her} brother} ",
            "{2he} ",
            "{3the miners} ",
            "{3their} ",
            "{4林小梅}",
            "{4她}",
            "left",
            ". ",
            "🙂",
            "`",
            "\r\n",
            "\"",
            "and ");
    String marked =
        new Random(seed)
            .ints(12, 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());
    Rewrite rewrite = Marked.rewrite(Marked.resolution(marked), RewriteOptions.defaults());
    String original = rewrite.resolution().document().text();
    int growth = 0;
    int at = 0;
    for (Edit edit :
        Stream.concat(
                rewrite.edits().stream(),
                Stream.of(new Edit(new Span(original.length(), original.length()), "", 0)))
            .toList()) {
      for (; at < edit.span().start(); at++) {
        assertThat(rewrite.originalOffset(at + growth)).isEqualTo(at);
        assertThat(rewrite.text().charAt(at + growth)).isEqualTo(original.charAt(at));
      }
      assertThat(rewrite.text().startsWith(edit.replacement(), at + growth)).isTrue();
      growth += edit.replacement().length() - edit.span().length();
      at = edit.span().end();
    }
    assertThat(rewrite.text()).hasSize(original.length() + growth);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{1该局局长}{1孙伟}说，会议很成功。",
        "{1孙伟}到了。{1该局局长}孙伟说，会议很成功。",
        "{1孙局长}到了。{1该局局长}孙伟说，会议很成功。",
        "{1孙伟}{1他}说，会议很成功。",
        "{1Ines Varga} sang. We thanked {1the welder}, {1Varga}, for the song."
      })
  void aNameIsNotPutBesideItself(String marked) {
    assertThat(Marked.rewritten(marked, RewriteOptions.defaults().withDescriptions(true)))
        .isEqualTo(Marked.text(marked));
  }

  @Property(seed = "1", tries = 120)
  void aReplacementIsMadeOnlyOfItsOwnMention(@ForAll long seed) {
    Random random = new Random(seed);
    boolean chinese = random.nextBoolean();
    List<String> sentences =
        chinese
            ? List.of("王芳留在乡下。", "李强周三到了北京大学。", "老师张建国说了话。")
            : List.of("Mrs Clay united the Norvik Mill.", "Tomas Reyl's van left Port Alder.");
    String sentence = sentences.get(random.nextInt(sentences.size()));
    int start = random.nextInt(sentence.length() - 2);
    int end = Math.min(sentence.length() - 1, start + 2 + random.nextInt(chinese ? 3 : 12));
    String mention = sentence.substring(start, end);
    String marked =
        sentence.substring(0, start)
            + "{1"
            + mention
            + "}"
            + sentence.substring(end)
            + (chinese ? "大家都喜欢{1她}。" : " We like {1her}.");
    assertThat(Marked.rewrite(Marked.resolution(marked, false), RewriteOptions.defaults()).edits())
        .allSatisfy(edit -> assertThat(mention).containsIgnoringCase(edit.replacement()));
  }

  @Test
  void aWordThatReachesPastTheMentionIsCut() {
    assertThat(
            Marked.rewrite(
                    Marked.resolution("{1王芳}留在乡下。{1她}很高兴。", false), RewriteOptions.defaults())
                .text())
        .isEqualTo("王芳留在乡下。王芳很高兴。");
  }

  @Test
  void anEndlessNameIsNotCopied() {
    String marked = "{1Ines " + "V".repeat(Chain.LONGEST_NAME) + "} sang. {1She} left.";
    assertThat(Marked.rewritten(marked, RewriteOptions.defaults())).endsWith(" She left.");
  }

  @Test
  void chunksMayOverlapUpToALimit() {
    Resolution resolution = Marked.resolution("{1Ines} sang. {1She} left." + " ".repeat(99_980));
    Span whole = new Span(0, 100_000);
    assertThat(
            Marked.rewrite(
                    resolution,
                    RewriteOptions.defaults().withChunks(Collections.nCopies(20, whole)))
                .chunks())
        .hasSize(20);
    assertThatThrownBy(
            () ->
                Marked.rewrite(
                    resolution,
                    RewriteOptions.defaults().withChunks(Collections.nCopies(20_000, whole))))
        .hasMessageContaining("limit of 20 times")
        .satisfies(failure -> assertThat(Setting.behind(failure)).contains(Setting.CHUNKS));
  }

  @Test
  void anInterruptedThreadStops() {
    Resolution resolution = Marked.resolution("{1Ines} sang. {1She} left.");
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Marked.rewrite(resolution, RewriteOptions.defaults()))
          .hasMessageContaining("interrupted");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void anAliasIsNoTitleAndNoPieceOfAName() {
    assertThat(
            Marked.resolution(
                    "{1Red Kettle} hired {2Ines Varga}. {2The CTO} likes {1Red Kettle}. {2Varga}"
                        + " is {2the Chief Engineer} of {1the Company}.")
                .entities())
        .extracting(entity -> entity.name() + entity.aliases())
        .containsExactly("Red Kettle[]", "Ines Varga[Varga]");
  }

  /** Each line is a chunk. */
  private static Rewrite byLine(String marked) {
    List<Span> lines =
        Pattern.compile(".+")
            .matcher(Marked.text(marked))
            .results()
            .map(line -> new Span(line.start(), line.end()))
            .toList();
    return Marked.rewrite(Marked.resolution(marked), RewriteOptions.defaults().withChunks(lines));
  }

  @Test
  void theFirstMentionInAChunkGetsTheFullName() {
    Rewrite rewrite =
        byLine(
            """
            {1Ines Varga} runs {2the Alder Water Board}.
            {1Varga} likes {2the board}, and {1Varga} says so.
            We paid {2the AWB} with {1Varga's} card.
            {2The Board} thanked {1her}.
            Rain fell on {1Varga} Street.
            Rain fell.
            """);
    assertThat(rewrite.chunks())
        .containsExactly(
            "Ines Varga runs the Alder Water Board.",
            "Ines Varga likes the Alder Water Board, and Varga says so.",
            "We paid the Alder Water Board with Ines Varga's card.",
            "The Alder Water Board thanked Ines Varga.",
            "Rain fell on Varga Street.",
            "Rain fell.");
    assertThat(rewrite.chunkEntities()).hasToString("[[0, 1], [0, 1], [1, 0], [1, 0], [0], []]");
    assertThat(byLine("{1北京大学}很大。\n{1北大}很老，{1北大}很美。").chunks()).endsWith("北京大学很老，北大很美。");
  }

  @Test
  void onlyAPronounThatStaysForDoubtIsUnresolved() {
    Rewrite rewrite =
        Marked.rewrite(
            Marked.resolution(
                "{1He} hurt {1himself} and `{1his}` pen. {2The council} met. {2They} are sad."),
            RewriteOptions.defaults());
    assertThat(rewrite.unresolved()).containsExactly(new Doubt(new Span(0, 2), List.of()));
  }

  @Test
  void aLongTextAsksForMoreConfidenceUnlessOneIsSet() {
    RewriteOptions defaults = RewriteOptions.defaults();
    assertThat(defaults.confidenceFor(2000)).isGreaterThan(defaults.confidenceFor(200));
    assertThat(defaults.withConfidence(0.5).confidenceFor(2000)).isEqualTo(0.5);
  }

  @Test
  void aPartyIsCalledByItsNameAndNotByTheTermForIt() {
    assertThat(
            byLine(
                    """
                    {1Ines Varga} (the "Sublessee") signs.
                    {1The Sublessee} must pay.
                    We thank {1the Sublessee}.
                    """)
                .chunks())
        .endsWith("Ines Varga must pay.", "We thank Ines Varga.");
  }
}
