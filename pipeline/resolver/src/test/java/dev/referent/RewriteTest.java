package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.KnownEntity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.languages.internal.Languages;
import dev.referent.rewriting.internal.Rewriter;
import dev.referent.rewriting.internal.SecondOpinion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rewriter on given clusters, so that a model's error cannot hide one of its own. */
class RewriteTest {
  private static final Resolver RESOLVER = Resolver.builder().engine("pairwise").build();
  private static final Pattern MARK = Pattern.compile("\\{(\\d)|}");

  /** In which <code>{1her}</code> is a mention of entity 1. */
  private static Resolution marked(String marked) {
    Map<String, List<Span>> clusters = new TreeMap<>();
    Deque<Map.Entry<String, Integer>> open = new ArrayDeque<>();
    StringBuilder text = new StringBuilder();
    Matcher marks = MARK.matcher(marked);
    while (marks.find()) {
      marks.appendReplacement(text, "");
      if (marks.group(1) != null) {
        open.push(Map.entry(marks.group(1), text.length()));
      } else {
        Map.Entry<String, Integer> start = open.pop();
        clusters
            .computeIfAbsent(start.getKey(), id -> new ArrayList<>())
            .add(new Span(start.getValue(), text.length()));
      }
    }
    return RESOLVER.fromClusters(
        Document.of(marks.appendTail(text).toString()), List.copyOf(clusters.values()));
  }

  private static String rewritten(String marked, RewriteOptions options) {
    return RESOLVER.rewrite(marked(marked), options).text();
  }

  @Test
  void aPronounThatASecondOpinionDisputesStaysUnlessLessConfidenceIsAskedFor() {
    Resolution first = marked("{1Ines} met {2Clara}. {1She} sang. Then {1she} left.");
    SecondOpinion second =
        new SecondOpinion(marked("{1Ines} met {2Clara}. {1She} sang. Then {2she} left."));
    Language english = Languages.bundled("en");
    Analysis analysis = english.analyze(first.document());
    RewriteOptions usual = RewriteOptions.defaults();

    assertThat(Rewriter.rewrite(english, analysis, first, second, usual).text())
        .isEqualTo("Ines met Clara. Ines sang. Then she left.");
    assertThat(Rewriter.rewrite(english, analysis, first, second, usual.withConfidence(0.4)).text())
        .isEqualTo("Ines met Clara. Ines sang. Then Ines left.");
  }

  @Test
  void aSecondOpinionThatGoesAgainstAPronounsGenderIsIgnored() {
    Resolution first = marked("{1Ines} met {2Tomas}. {1She} sang. {1She} took {2his} coat.");
    SecondOpinion second =
        new SecondOpinion(marked("{1Ines} met {2Tomas}. {1She} sang. {1She} took {1his} coat."));
    Language english = Languages.bundled("en");
    Analysis analysis = english.analyze(first.document());

    assertThat(Rewriter.rewrite(english, analysis, first, second, RewriteOptions.defaults()).text())
        .endsWith("Ines took Tomas's coat.");
  }

  static Stream<String> followsTheCase() throws IOException {
    try (InputStream in = RewriteTest.class.getResourceAsStream("rewriting-cases.txt")) {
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
    assertThat(rewritten(sides[0], RewriteOptions.defaults()))
        .isEqualTo(sides[1].equals("same") ? MARK.matcher(sides[0]).replaceAll("") : sides[1]);
  }

  @Test
  void annotatesWithoutChangingAWord() {
    assertThat(
            rewritten(
                "{1Ada Lovelace} sang. {1She} lost {1her} key.",
                RewriteOptions.defaults().withStyle(RewriteStyle.ANNOTATE)))
        .isEqualTo("Ada Lovelace sang. She [Ada Lovelace] lost her [Ada Lovelace] key.");
  }

  @Test
  void namesDescriptionsButNotPredicatives() {
    assertThat(
            rewritten(
                "{1Norvik Ltd} is {1the market leader}. {1The company's} rivals envy {1the firm}.",
                RewriteOptions.defaults().withDescriptions(true)))
        .isEqualTo("Norvik Ltd is the market leader. Norvik Ltd's rivals envy Norvik Ltd.");
  }

  @Test
  void namesAnEntityOnceInEachChunk() {
    Rewrite rewrite =
        RESOLVER.rewrite(
            marked("{1Ines} sang. {1She} left. {1She} slept. {1She} woke."),
            RewriteOptions.defaults()
                .withChunks(List.of(new Span(0, 20), new Span(11, 31), new Span(21, 41))));
    assertThat(rewrite.chunks())
        .containsExactly("Ines sang. She left.", "Ines left. She slept.", "Ines slept. She woke.");
    assertThat(rewrite.text()).isEqualTo("Ines sang. Ines left. Ines slept. She woke.");
  }

  @Test
  void leavesProtectedSpansAlone() {
    assertThat(
            rewritten(
                "{1Ines} sang. {1She} left. {1She} slept.",
                RewriteOptions.defaults().withProtectedSpans(List.of(new Span(12, 20)))))
        .isEqualTo("Ines sang. She left. Ines slept.");
    assertThatThrownBy(
            () -> rewritten("Hi", RewriteOptions.defaults().withChunks(List.of(new Span(0, 9)))))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void speakersAreNamedOnRequestAndTheirVerbsAgree() {
    Document chat =
        Document.of("I have your key and I am late.\nYou worry too much. I don't need it.")
            .withTurns(
                List.of(new Turn(new Span(0, 30), "Ines"), new Turn(new Span(31, 67), "Tomas")));
    Resolution result = RESOLVER.resolve(chat);
    assertThat(result.entities()).extracting(Entity::name).contains("Ines", "Tomas");
    assertThat(RESOLVER.rewrite(result).text()).startsWith("I have your key and I am late.");
    assertThat(RESOLVER.rewrite(result, RewriteOptions.defaults().withSpeakers(true)).text())
        .startsWith(
            "Ines has Tomas's key and Ines is late.\nInes worries too much. Tomas doesn't need");
  }

  @ParameterizedTest
  @ValueSource(strings = {"neural", "pairwise"})
  void knownEntitiesJoinSeparateAndName(String engine) {
    Options options =
        Options.defaults()
            .withEngine(engine)
            .withKnownEntities(
                List.of(
                    new KnownEntity("p1", "Ines Varga", List.of("Nessa", "the Boss")),
                    new KnownEntity("p2", "Varga Senior", List.of("Varga"))));
    Resolution result =
        RESOLVER.resolve(
            "Ines Varga spoke. Varga listened, and Varga nodded. Later Nessa sang. She thanked Tomas Varga.",
            options);
    assertThat(result.entities())
        .filteredOn(entity -> entity.knownId().isPresent())
        .extracting(
            entity ->
                entity.knownId().orElseThrow()
                    + " "
                    + entity.name()
                    + " "
                    + entity.mentions().stream()
                        .map(Mention::text)
                        .limit(entity.id() == 0 ? 3 : 2)
                        .toList())
        .containsExactly(
            "p1 Ines Varga [Ines Varga, Nessa, She]", "p2 Varga Senior [Varga, Varga]");
    assertThat(RESOLVER.rewrite(result, RewriteOptions.defaults().withConfidence(0)).text())
        .endsWith("Ines Varga thanked Tomas Varga.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "Hello", "She", "...", "🙂"})
  void nextToNothingStaysAsItIs(String text) {
    assertThat(RESOLVER.rewrite(text).text()).isEqualTo(text);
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
    Rewrite rewrite = RESOLVER.rewrite(marked(marked));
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
}
