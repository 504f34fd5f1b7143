package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GivenMention;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Markup;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.internal.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises about offsets, odd input and repeatability, held against the real models. */
class BundledModelsTest {
  private static final Resolver RESOLVER = Resolver.create();
  private static final List<Resolver> BY_LANGUAGE =
      List.of(
          Resolver.builder().language("en").build(),
          Resolver.builder().language("zh").build(),
          Resolver.builder().language("en").engine("pairwise").build(),
          Resolver.builder().language("zh").engine("pairwise").build(),
          Resolver.builder().engine("clustering").build());
  private static final Options QUICKLY = Options.defaults().withSize("small");
  private static final String STORY =
      "Ines Varga phoned her brother. He was out, so she left him a note. \"It's urgent,\" she wrote.";

  private static List<List<String>> texts(Resolution result) {
    return result.entities().stream()
        .map(entity -> entity.mentions().stream().map(Mention::text).toList())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gum", "ontonotes", "litbank"})
  void everySchemeFindsThePeopleInAStory(String scheme) {
    Resolution result = RESOLVER.resolve(STORY, Options.defaults().withScheme(scheme));
    assertThat(texts(result))
        .contains(List.of("Ines Varga", "her", "she", "she"), List.of("her brother", "He", "him"));
    Entity ines = result.entities().get(0);
    assertThat(List.<Object>of(ines.name(), ines.type(), ines.gender(), ines.number()))
        .containsExactly(
            "Ines Varga", EntityType.PERSON, Gender.FEMALE, GrammaticalNumber.SINGULAR);
  }

  static Stream<Arguments> offsets() {
    return Stream.of(
        arguments("🙂 Ines sang. She left.", new Span(3, 7), new Span(14, 17)),
        arguments("Ines sang.\r\n\r\nShe left.", new Span(0, 4), new Span(14, 17)),
        arguments("  Ines\u00A0sang.\tShe left.", new Span(2, 6), new Span(13, 16)),
        arguments("Ine\u0300s sang. She left.", new Span(0, 5), new Span(12, 15)),
        arguments("\uFEFFInes sang. She left.", new Span(1, 5), new Span(12, 15)));
  }

  @ParameterizedTest
  @MethodSource
  void offsets(String text, Span name, Span pronoun) {
    assertThat(RESOLVER.resolve(text).entities())
        .singleElement()
        .satisfies(
            entity ->
                assertThat(entity.mentions())
                    .extracting(Mention::span)
                    .containsExactly(name, pronoun));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "Hello", "She", "...", "🙂"})
  void nextToNothingHasNoEntities(String text) {
    assertThat(RESOLVER.resolve(text).entities()).isEmpty();
  }

  @Provide
  Arbitrary<String> oddText() {
    Arbitrary<String> pieces =
        Arbitraries.of(
            "Ines ",
            "lost ",
            "her",
            "He ",
            "I ",
            "said ",
            "the pump",
            " and ",
            "Mr. ",
            "K. ",
            "of ",
            "'s",
            "\"",
            "“",
            "'",
            ", ",
            ". ",
            "\n",
            "\n\n",
            "- ",
            "(",
            "🙂",
            "\u0300",
            "\u200D",
            "\uD800",
            "www.a.b ",
            "林小梅",
            "她",
            "说：",
            "。",
            "该公司",
            "𠮷");
    return Arbitraries.oneOf(
        pieces.list().ofMaxSize(40).map(parts -> String.join("", parts)),
        Arbitraries.strings().ofMaxLength(40));
  }

  @Property(seed = "1", tries = 150)
  void anyTextGivesAWellFormedResult(@ForAll("oddText") String text) {
    for (Resolver resolver : BY_LANGUAGE) {
      assertWellFormed(text, resolver.resolve(text, Options.defaults().withSingletons(true)));
    }
  }

  private static void assertWellFormed(String text, Resolution result) {
    List<Span> sentences =
        result.document().sentences().orElseThrow().stream()
            .map(tokens -> new Span(tokens.get(0).start(), tokens.get(tokens.size() - 1).end()))
            .toList();
    assertThat(
            result.entities().stream()
                .flatMap(entity -> entity.mentions().stream())
                .map(Mention::span)
                .toList())
        .doesNotHaveDuplicates();
    for (Entity entity : result.entities()) {
      List<Span> earlier = new ArrayList<>();
      for (Mention mention : entity.mentions()) {
        assertThat(text.substring(mention.start(), mention.end())).isEqualTo(mention.text());
        assertThat(sentences).anyMatch(sentence -> sentence.contains(mention.span()));
        assertThat(mention.span().contains(mention.head())).isTrue();
        assertThat(mention.antecedent().map(earlier::contains).orElse(earlier.isEmpty())).isTrue();
        assertThat(mention.probability().orElse(1)).isBetween(0.0, 1.0);
        earlier.add(mention.span());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ines lost her", "We hired Tomas K. He starts soon."})
  void cutOffAndAmbiguousSentencesAreWellFormed(String text) {
    anyTextGivesAWellFormedResult(text);
  }

  @Test
  void textWithoutPunctuationIsResolvedToItsEnd() {
    String text = "Ines sang and then she left the old town hall ".repeat(2000);
    assertThat(
            RESOLVER.resolve(text, QUICKLY).entities().stream()
                .flatMap(entity -> entity.mentions().stream()))
        .anyMatch(mention -> mention.start() > text.length() - 50);
  }

  @Test
  void aProductIsNamedThoughItHasAPersonsFirstName() {
    assertThat(
            RESOLVER.rewrite("Clara Max is a plan for large teams. How much does it cost?").text())
        .endsWith("How much does Clara Max cost?");
  }

  @Test
  void aCorpusSpanIsJudgedInTheProseOfItsMarkup() {
    String page = "<html><body><p>We met <em>Ines Varga</em>.</p></body></html>";
    Resolution result = RESOLVER.resolve(Document.of(page).withMarkup(Markup.HTML));
    int name = page.indexOf("Ines");

    assertThat(Workbench.isName(result, new Span(name, name + 10))).isTrue();
    assertThat(Workbench.isName(result, new Span(1, 5))).isFalse();
  }

  @Test
  void aChainHoldsThroughTenThousandRepeats() {
    Resolution result = RESOLVER.resolve("Ines sang. She left. ".repeat(10_000), QUICKLY);

    assertThat(RESOLVER.rewrite(result).text()).isEqualTo("Ines sang. Ines left. ".repeat(10_000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ines", "", "Ines Varga"})
  void speakersNeverShiftTokens(String speaker) {
    Document tokens =
        Document.ofTokens(List.of(List.of("Ines", "sang", "."), List.of("She", "left", ".")));
    Resolution result =
        RESOLVER.resolve(
            tokens.withTurns(List.of(new Turn(new Span(0, tokens.text().length()), speaker))));
    assertThat(result.document().sentences()).isEqualTo(tokens.sentences());
    assertThat(result.entities().get(0).mentions())
        .extracting(Mention::span)
        .containsExactly(new Span(0, 4), new Span(12, 15));
  }

  @Test
  void givenSpeakersTellOneIFromAnother() {
    List<String> lines =
        List.of("I fixed the pump today.", "I think I saw it.", "Well, I was tired.");
    List<Turn> turns = new ArrayList<>();
    String text = String.join(" ", lines);
    for (int i = 0; i < lines.size(); i++) {
      turns.add(
          new Turn(
              new Span(
                  text.indexOf(lines.get(i)), text.indexOf(lines.get(i)) + lines.get(i).length()),
              i == 1 ? "Tomas" : "Ines"));
    }
    assertThat(texts(RESOLVER.resolve(Document.of(text).withTurns(turns))))
        .filteredOn(mentions -> mentions.contains("I"))
        .containsExactly(List.of("I", "I"), List.of("I", "I"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"neural", "pairwise"})
  void aHeAndASheAreTwoPeople(String engine) {
    Resolver resolver = Resolver.builder().engine(engine).build();
    assertThat(texts(resolver.resolve("The doctor came in. He sat down, and she smiled.")))
        .containsExactly(List.of("The doctor", "He"));
  }

  @Test
  void givenMentionsAreKeptExactly() {
    List<Span> spans = List.of(new Span(0, 4), new Span(1, 3), new Span(18, 21), new Span(22, 33));
    Resolution result =
        RESOLVER.resolve(
            Document.of(STORY).withMentions(spans.stream().map(GivenMention::of).toList()),
            Options.defaults().withSingletons(true));
    assertThat(
            result.entities().stream()
                .flatMap(entity -> entity.mentions().stream())
                .map(Mention::span))
        .containsExactlyInAnyOrderElementsOf(spans);
  }

  @Test
  void aThresholdKeepsOnlyLinksAtLeastThatLikely() {
    Function<Double, List<Double>> probabilities =
        threshold ->
            RESOLVER.resolve(STORY, Options.defaults().withThreshold(threshold)).entities().stream()
                .flatMap(entity -> entity.mentions().stream())
                .flatMap(mention -> mention.probability().stream().boxed())
                .toList();
    assertThat(probabilities.apply(0.0)).anyMatch(probability -> probability < 0.7);
    assertThat(probabilities.apply(0.7)).isNotEmpty().allMatch(probability -> probability >= 0.7);
  }

  @Test
  void typographyChangesNothing() {
    String typeset =
        "\uFEFF"
            + STORY
                .replace("\"It's", "“It’s")
                .replace(",\"", ",”")
                .replace("she left", "she\r\nleft");
    Function<String, List<List<OptionalDouble>>> links =
        text ->
            RESOLVER.resolve(text).entities().stream()
                .map(entity -> entity.mentions().stream().map(Mention::probability).toList())
                .toList();
    assertThat(links.apply(typeset)).isEqualTo(links.apply(STORY));
  }

  @Test
  void otherDocumentsChangeNothing() {
    Resolution alone = Resolver.create().resolve(STORY);
    assertThat(
            RESOLVER
                .resolveAll(List.of(Document.of("Tomas rang. He was late."), Document.of(STORY)))
                .get(1))
        .isEqualTo(alone);
    assertThat(RESOLVER.resolveAll(List.of())).isEmpty();
  }

  @Test
  void sixteenThreadsOnAFreshResolverAgreeWithOne() throws Exception {
    List<String> texts =
        IntStream.range(0, 16)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? STORY.substring(i) + " The vessel docked. We left the ferry."
                        : "林小梅到了。她放下了她的包。周大川看着她，他很累。".substring(i))
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(texts.size());
    CyclicBarrier together = new CyclicBarrier(texts.size());
    try (Resolver fresh = Resolver.create()) {
      List<Future<Resolution>> results =
          texts.stream()
              .map(
                  text ->
                      threads.submit(
                          () -> {
                            together.await();
                            return fresh.resolve(text);
                          }))
              .toList();
      for (int i = 0; i < texts.size(); i++) {
        assertThat(results.get(i).get()).isEqualTo(RESOLVER.resolve(texts.get(i)));
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void closingUnderRunningCallsEndsThemWithAnError() throws Exception {
    Resolver resolver = Resolver.builder().engine("neural").build();
    resolver.resolve("Ines sang.");
    CompletableFuture<Void> calls =
        CompletableFuture.runAsync(
            () ->
                Stream.generate(() -> "Ines sang. She left. ".repeat(500))
                    .forEach(resolver::resolve));
    resolver.close();
    assertThatThrownBy(calls::join).hasCauseInstanceOf(IllegalStateException.class);
  }
}
