package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Resolver;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command on Chinese, with the real models. */
class ChineseTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("referent.root"), "examples");
  private static final Path EXAMPLE = EXAMPLES.resolve("zh.txt");

  private static JsonNode resolve(String text, String engine) throws IOException {
    return Run.fed(text, "resolve", "--engine", engine, "--to", "jsonl").json();
  }

  private static Path corpus(Path folder) throws IOException {
    String labelled =
        Run.of("resolve", EXAMPLE, "--engine", "pairwise", "--to", "jsonl")
            .out()
            .replace("predicted_clusters", "clusters");
    return Run.write(folder.resolve("corpus.jsonl"), labelled.repeat(20));
  }

  @ParameterizedTest
  @ValueSource(strings = {"neural", "pairwise", "clustering"})
  void offsetsPointIntoTheUntouchedText(String engine) throws IOException {
    String text = "𠮷田来了。他很累。";
    assertThat(resolve(text, engine).get("predicted_clusters").toString())
        .isEqualTo("[[[0,2],[5,6]]]");
    assertThat(Resolver.builder().engine(engine).build().resolve(text).entities().get(0).mentions())
        .extracting(Mention::span)
        .containsExactly(new Span(0, 3), new Span(6, 7));
  }

  @ParameterizedTest
  @ValueSource(strings = {"neural", "pairwise", "clustering"})
  void bothScriptsGiveTheSameEntities(String engine) throws IOException {
    JsonNode simplified = resolve("林小梅说：“我认识Tomas Reyl。”她1998年见过他。", engine);
    assertThat(simplified.get("lang").asText()).isEqualTo("zh");
    assertThat(simplified.get("predicted_clusters"))
        .isNotEmpty()
        .isEqualTo(resolve("林小梅說：「我認識Tomas Reyl。」她１９９８年見過他。", engine).get("predicted_clusters"));
  }

  @Test
  void aThingIsAnEntityOnlyInTheDefaultScheme() throws IOException {
    String text = "周大川买了一台冰箱。这台冰箱很大，他很满意。";
    assertThat(resolve(text, "neural").get("entities").findValuesAsText("type"))
        .containsExactly("person", "object");
    assertThat(
            Run.fed(text, "resolve", "--scheme", "wang-ngai", "--to", "jsonl")
                .json()
                .get("entities")
                .findValuesAsText("subtype"))
        .containsExactly("PER");
  }

  @Test
  void aDroppedSubjectIsListedAndFilledInButIsNoMention() throws IOException {
    JsonNode result = Run.fed("用户：青禾茶馆几点开门？\n助手：九点开门。", "rewrite", "--to", "jsonl").json();
    assertThat(result.at("/dropped/0/at").asInt()).isEqualTo(16);
    assertThat(
            result
                .get("entities")
                .get(result.at("/dropped/0/entity").asInt())
                .get("mentions")
                .findValuesAsText("text"))
        .containsExactly("青禾茶馆");
    assertThat(result.get("rewritten").asText()).endsWith("助手：青禾茶馆九点开门。");
  }

  @Test
  void anEnglishSchemeLeavesChineseAlone() {
    assertThat(Run.of("resolve", EXAMPLE, "--scheme", "litbank"))
        .isEqualTo(Run.of("resolve", EXAMPLE));
  }

  @Test
  void explainShowsEachFunctionsShareOfADistance() {
    assertThat(Run.fed("北京大学很大。北大很好。", "explain", "--recipe", "paper", "--all").out())
        .contains("distance", "abbreviation", "edit-distance", "the radius");
  }

  @Test
  void englishReadAsChineseGetsAWarning() {
    assertThat(Run.fed("Ines sang. She left.", "resolve", "--engine", "clustering").err())
        .contains("does not seem to be in Chinese");
  }

  @Test
  void aRadiusAndAThresholdEachBelongToTheirEngine() {
    Run.of("resolve", EXAMPLE, "--radius", "2").assertRefused(2, "only the clustering engine");
    Run.of("resolve", EXAMPLE, "--engine", "clustering", "--threshold", "0.5")
        .assertRefused(2, "radius");
  }

  @Test
  void convertCutsChineseIntoWords() {
    assertThat(Run.fed("他在北京工作。", "convert", "--to", "conllu").out()).contains("\t北京\t", "\t工作\t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pairwise", "clustering"})
  void trainsOnAUsersCorpus(String engine, @TempDir Path folder) throws IOException {
    Path corpus = corpus(folder);
    Path model = folder.resolve("own.model");
    Run training =
        Run.of("train", corpus, "--dev", corpus, "-o", model, "--engine", engine, "--lang", "zh");
    assertThat(training.status()).as(training.err()).isZero();
    assertThat(
            Run.of("evaluate", corpus, "--model", model, "--json")
                .json()
                .at("/conll/f1")
                .asDouble())
        .isGreaterThan(60);
  }

  @Test
  void ablateRerunsThePapersThreeTables(@TempDir Path folder) throws IOException {
    JsonNode tables = Run.of("ablate", corpus(folder), "--engine", "clustering", "--json").json();
    assertThat(
            Stream.of("detectors", "systems", "removals", "readings")
                .map(key -> tables.get(key).size()))
        .containsExactly(2, 5, 13, 17);
    assertThat(tables.at("/systems/0/f1").asDouble())
        .isGreaterThan(tables.at("/systems/4/f1").asDouble());
    assertThat(tables.at("/removals/0/p_value").asDouble(-1)).isBetween(0.0, 1.0);
  }

  @Test
  void englishLoadsNothingOfChinese() throws Exception {
    assertThat(
            Run.printedBy(
                Run.inNewJvm(List.of("-verbose:class"), "resolve", EXAMPLES.resolve("en.txt"))))
        .contains("dev.referent.english.internal.AnalysisModel")
        .doesNotContain("dev.referent.chinese.internal.AnalysisModel", "com.ibm.icu");
  }
}
