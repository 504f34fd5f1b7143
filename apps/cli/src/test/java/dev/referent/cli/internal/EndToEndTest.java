package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Resolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command with the real models. */
class EndToEndTest {
  private static final Path ROOT = Path.of(System.getProperty("referent.root"));
  private static final Path EXAMPLE = ROOT.resolve("examples/en.txt");

  @Test
  void theReadmeShowsWhatItsFirstCommandPrints() throws IOException {
    Run run = Run.of("resolve", EXAMPLE);
    assertThat(run.out()).contains("#0 Ada Lovelace");
    assertThat(Files.readString(ROOT.resolve("README.md")))
        .contains("./referent resolve examples/en.txt", run.out().strip());
  }

  @Test
  void theCommandAgreesWithTheLibrary() throws IOException {
    List<List<List<Integer>>> expected =
        Resolver.create().resolve(Files.readString(EXAMPLE)).entities().stream()
            .map(
                entity ->
                    entity.mentions().stream()
                        .map(mention -> List.of(mention.start(), mention.end()))
                        .toList())
            .toList();
    assertThat(
            Run.of("resolve", EXAMPLE, "--to", "jsonl").json().get("predicted_clusters").toString())
        .isEqualTo(expected.toString().replace(" ", ""));
  }

  @Test
  void aNewJvmInTurkishGivesTheSameBytes(@TempDir Path folder) throws Exception {
    Path input =
        Run.write(
            folder.resolve("pump.txt"), "The pump failed. It leaks. I told INES, and I left.");
    String printed =
        Run.printedBy(
            Run.inNewJvm(
                List.of("-Duser.language=tr", "-Duser.country=TR"),
                "rewrite",
                "--to",
                "jsonl",
                input));
    assertThat(printed)
        .contains("The pump failed. The pump leaks.")
        .isEqualTo(Run.of("rewrite", "--to", "jsonl", input).out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "🙂 Ines sang. She left. | [[[2,6],[13,16]]]",
        "Ines sang.\\r\\n\\r\\nShe left. | [[[0,4],[14,17]]]",
        "Ine\\u0300s sang. She left. | [[[0,5],[12,15]]]",
        "\\uFEFFInes sang. She left. | [[[1,5],[12,15]]]"
      })
  void jsonCountsCodePoints(String text, String clusters) throws IOException {
    JsonNode result = Run.fed("{\"text\":\"" + text + "\"}", "resolve", "--from", "jsonl").json();
    assertThat(result.get("offset_unit").asText()).isEqualTo("code_point");
    assertThat(result.get("predicted_clusters").toString()).isEqualTo(clusters);
  }

  @Test
  void explainNamesTheFeaturesBehindALink() {
    assertThat(
            Run.fed(
                    "Ines sang. She left.",
                    "explain",
                    "--engine",
                    "pairwise",
                    "--mention",
                    "She",
                    "--all")
                .out())
        .contains("Ines", "gender-match", "a new entity");
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "paper"})
  void aModelTrainedOnOurOwnOutputIsUsable(String recipe, @TempDir Path folder) throws IOException {
    String labelled =
        Run.of("resolve", EXAMPLE, "--to", "jsonl").out().replace("predicted_clusters", "clusters");
    Path corpus =
        Run.write(
            folder.resolve("corpus.jsonl"),
            IntStream.range(0, 20)
                .mapToObj(i -> labelled.replace("en.txt", "copy" + i))
                .collect(Collectors.joining()));
    Path model = folder.resolve("own.model");
    Run training = Run.of("train", corpus, "--dev", corpus, "-o", model, "--recipe", recipe);
    assertThat(training.status()).as(training.err()).isZero();
    assertThat(
            Run.of("evaluate", corpus, "--model", model, "--given-mentions", "--json")
                .json()
                .at("/conll/f1")
                .asDouble())
        .isGreaterThan(90);
  }
}
