package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.KnownEntity;
import dev.referent.core.Markup;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.Unresolved;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewriting from end to end. */
class RewriteTest {
  private static final Resolver RESOLVER = Resolver.builder().engine("pairwise").build();

  @Test
  void speakersAreNamedOnRequestAndTheirVerbsAgree() {
    Document chat =
        Document.of("I have your key and I'm late. \nYou worry too much. I don't need it.")
            .withTurns(
                List.of(new Turn(new Span(0, 30), "Ines"), new Turn(new Span(31, 67), "Tomas")));
    Resolution result = RESOLVER.resolve(chat);
    assertThat(result.entities()).extracting(Entity::name).contains("Ines", "Tomas");
    assertThat(RESOLVER.rewrite(result).text()).startsWith("I have your key and I'm late.");
    assertThat(RESOLVER.rewrite(result, RewriteOptions.defaults().withSpeakers(true)).text())
        .startsWith(
            "Ines has Tomas's key and Ines is late. \nInes worries too much. Tomas doesn't need");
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

  @ParameterizedTest
  @CsvSource({"王芳留在乡下。她很高兴。, 王芳", "李强周三到了。他很高兴。, 李强"})
  void theDefaultEngineInventsNoName(String text, String name) {
    assertThat(
            RESOLVER
                .rewrite(RESOLVER.resolve(text, Options.defaults().withEngine("neural")))
                .text())
        .endsWith("。" + name + "很高兴。");
  }

  @Test
  void theManualsChatIsRewrittenBySpeakersAndKnownNames() {
    List<Span> lines = List.of(new Span(0, 21), new Span(22, 48));
    Document chat =
        Document.of("I sent Nessa the key.\nDid you? She never got it.")
            .withTurns(List.of(new Turn(lines.get(0), "Tomas"), new Turn(lines.get(1), "Clara")));
    Options options =
        Options.defaults()
            .withEngine("neural")
            .withKnownEntities(List.of(new KnownEntity("p1", "Ines Varga", List.of("Nessa"))));
    assertThat(
            RESOLVER
                .rewrite(
                    RESOLVER.resolve(chat, options),
                    RewriteOptions.defaults()
                        .withSpeakers(true)
                        .withChunks(lines)
                        .withConfidence(0))
                .chunks())
        .containsExactly(
            "Tomas sent Ines Varga the key.", "Did Tomas? Ines Varga never got the key.");
  }

  @Test
  void ownClustersAreRewrittenByAnyResolverEvenAClosedOne() {
    Resolution given =
        RESOLVER.fromClusters(
            Document.of("Ines sang. She left."),
            List.of(List.of(new Span(0, 4), new Span(11, 14))));
    Resolver other = Resolver.create();
    other.close();
    assertThat(other.rewrite(given).text()).isEqualTo("Ines sang. Ines left.");
  }

  @Test
  void aPronounThatStaysForDoubtListsItsCandidatesThoughEachIsMentionedOnce() {
    String text = "Ines met Clara at noon. She left.";
    Resolution unlinked = RESOLVER.resolve(text, Options.defaults().withThreshold(1));
    assertThat(unlinked.entities()).isEmpty();
    Rewrite rewrite = RESOLVER.rewrite(unlinked);
    assertThat(rewrite.unresolved()).extracting(Unresolved::span).containsExactly(new Span(24, 27));
    assertThat(rewrite.unresolved().get(0).candidates())
        .isSortedAccordingTo(Comparator.comparingDouble(each -> -each.probability()))
        .extracting(each -> rewrite.resolution().entities().get(each.entity()).name())
        .contains("Ines")
        .isSubsetOf("Ines", "Clara");
  }

  @Test
  void anEditIsMadeUpToItsOwnConfidenceAndIsUnresolvedBeyond() {
    Resolution result = RESOLVER.resolve("Ines sang. She left.");
    double confidence = RESOLVER.rewrite(result).edits().get(0).confidence();
    Rewrite bold = RESOLVER.rewrite(result, RewriteOptions.defaults().withConfidence(confidence));
    Rewrite shy =
        RESOLVER.rewrite(result, RewriteOptions.defaults().withConfidence(Math.nextUp(confidence)));
    assertThat(bold.edits()).hasSize(1);
    assertThat(bold.unresolved()).isEmpty();
    assertThat(shy.edits()).isEmpty();
    assertThat(shy.unresolved().get(0).candidates().get(0).entity()).isZero();
  }

  @Test
  void aGroupKeepsItsMembersThoughEachIsMentionedOnce() {
    String text = "Maria met Peter. They argued.";
    Resolution result = RESOLVER.resolve(text);
    assertThat(result.entities())
        .extracting(entity -> entity.name() + entity.members())
        .containsExactly("Maria[]", "Peter[]", "They[0, 1]");
    assertThat(RESOLVER.rewrite(result).text()).endsWith(" Maria and Peter argued.");
  }

  @Test
  void doubtsAndChunksAreInTheOffsetsOfTheMarkedUpInput() {
    String text = "<p><b>Ines</b> sang.</p><p>She left.</p>";
    Rewrite rewrite =
        RESOLVER.rewrite(
            RESOLVER.resolve(
                Document.of(text).withMarkup(Markup.HTML), Options.defaults().withThreshold(1)),
            RewriteOptions.defaults().withChunks(List.of(new Span(0, 24), new Span(24, 40))));
    assertThat(rewrite.unresolved()).extracting(Unresolved::span).containsExactly(new Span(27, 30));
    assertThat(rewrite.resolution().entities().get(0).mentions().get(0).span())
        .isEqualTo(new Span(6, 10));
    assertThat(rewrite.chunkEntities()).containsExactly(List.of(0), List.of());
  }
}
