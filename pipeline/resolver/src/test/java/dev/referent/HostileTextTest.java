package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.internal.Engines;
import dev.referent.languages.internal.Languages;
import dev.referent.structure.internal.Structures;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No shape of text makes what is compared grow with it, and every step can be stopped. */
class HostileTextTest {
  static List<String> languages() {
    return List.of("en", "zh");
  }

  static Stream<Arguments> runs() {
    return languages().stream()
        .flatMap(
            code ->
                Stream.of("\u0301", "\u0301\u0316", "\uFF9E\u0301", "\u200D", "1", "1.", "a", " ")
                    .map(run -> arguments(code, run)));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void anEndlessWordIsReadOnlyInPart(String code, String run) {
    String text = "Ada e" + run.repeat(150_000) + " left";
    Analysis analysis = Languages.bundled(code).analyze(Document.of(text));
    assertThat(analysis.span(0, analysis.size() - 1)).isEqualTo(new Span(0, text.length()));
    assertThat(IntStream.range(0, analysis.size()).map(i -> analysis.lower(i).length()).sum())
        .isLessThan(1100);
  }

  @ParameterizedTest
  @MethodSource("languages")
  void aRunOfAccentsGoesThroughEveryStep(String code) {
    String text = "Ada e" + "\u0301".repeat(150_000);
    try (Resolver resolver = Resolver.builder().language(code).build()) {
      assertThat(resolver.rewrite(resolver.resolve(text)).text()).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @MethodSource("languages")
  void aHugeGivenMentionIsComparedOnlyInPart(String code) {
    Language language = Languages.bundled(code);
    String text = ("Ada" + "a".repeat(200) + " ").repeat(400).strip();
    GivenMention whole = new GivenMention(new Span(0, text.length()), null, MentionKind.NAME);
    Analysis analysis = language.analyze(Document.of(text).withMentions(List.of(whole)));
    Phrase phrase = language.describe(analysis, whole);
    assertThat(analysis.span(phrase.first(), phrase.last())).isEqualTo(whole.span());
    assertThat(phrase.wording().extent()).hasSizeLessThanOrEqualTo(1000);
    assertThat(phrase.wording().contentWords()).hasSizeLessThanOrEqualTo(121);
    assertThat(phrase.headLast() - phrase.headFirst()).isLessThanOrEqualTo(121);
  }

  @ParameterizedTest
  @MethodSource("languages")
  void everyStepOfAnalysisStopsWhenInterrupted(String code) {
    Language language = Languages.bundled(code);
    Document document = Document.of("Ada left.");
    Analysis analysis = language.analyze(document);
    Structure structure = Structures.of(document);
    assertStops(() -> Structures.of(document));
    assertStops(() -> Languages.named(code).segment(structure));
    assertStops(() -> language.analyze(analysis.document()));
    assertStops(() -> language.describe(analysis, 0, 0, 0, null));
    assertStops(() -> Reading.of(language, analysis));
  }

  @ParameterizedTest
  @CsvSource({"pairwise, en", "pairwise, zh", "clustering, zh"})
  void anEngineStopsWhenInterruptedThoughItHasFoundNoMention(String name, String code) {
    EngineProvider provider = Engines.installed().named(name);
    Engine engine =
        provider.load(provider.bundledModel(code, provider.bundledSchemes(code).get(0)));
    Analysis analysis = engine.language().analyze(Document.of("( ( ("));
    assertStops(() -> engine.link(analysis, LinkOptions.DEFAULT));
  }

  private static void assertStops(ThrowingCallable step) {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(step).hasMessageContaining("interrupted");
    } finally {
      Thread.interrupted();
    }
  }
}
