package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreTest {
  private static final String WORDS = "'sentences':[['a','b','c','d','e']]";

  @TempDir Path folder;

  private Path file(String name, String singleQuoted) throws IOException {
    return Run.write(folder.resolve(name), Run.json(singleQuoted));
  }

  @Test
  void saysHowItScored() throws IOException {
    Path key = file("key.jsonl", "{" + WORDS + ",'clusters':[[[0,0],[1,1]],[[2,2]]]}");
    Path response =
        file(
            "response.jsonl",
            "{'sentences':[['other','words'],['-','-','-']],'clusters':[],'predicted_clusters':[[[0,0],[1,1]]]}");
    assertThat(Run.of("score", key, response).out())
        .contains("exact match", "singletons left out")
        .containsPattern("CoNLL +100.00");
    assertThat(
            Run.of("score", key, response, "--singletons", "--json")
                .json()
                .at("/bcub/f1")
                .asDouble())
        .isCloseTo(80, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"conll", "conllu"})
  void aConvertedKeyScoresFullMarks(String format) throws IOException {
    Path key =
        file(
            "key.jsonl",
            "{'doc_key':'d','text':' Ines  sang.\\r\\nShe left.','clusters':[[[1,5],[14,17]]]}");
    Path response =
        Run.write(folder.resolve("a.response"), Run.of("convert", key, "--to", format).out());
    assertThat(Run.of("score", key, response, "--json").json().at("/conll/f1").asDouble())
        .isEqualTo(100);
  }

  @Test
  void refusesWhatItCannotScore() throws IOException {
    Path key = file("key.jsonl", "{'text':'a b','clusters':[[[0,1],[2,3]]]}");
    Run.of("score", key, key, "--match", "head").assertRefused(2, "head");
    Run.of("score", key, folder.resolve("none")).assertRefused(1, "no such file");
    Run.of("score", key, file("broken.jsonl", "{")).assertRefused(1, "broken.jsonl:1");
    Run.of("score", file("bare.jsonl", "{'text':'a b'}"), key).assertRefused(1, "no gold clusters");
  }

  @Test
  void comparesTwoSystems() throws IOException {
    Path key = file("key.jsonl", ("{" + WORDS + ",'clusters':[[[0,0],[1,1]]]}\n").repeat(10));
    Path empty = file("empty.jsonl", ("{" + WORDS + ",'clusters':[]}\n").repeat(10));
    JsonNode conll = Run.of("compare", key, empty, key, "--json").json().get("conll");
    assertThat(conll.get("difference").asDouble()).isEqualTo(100);
    assertThat(conll.get("p_value").asDouble()).isLessThan(0.001);
    assertThat(Run.of("compare", key, key, key).out()).containsPattern("CoNLL .* 1.0000");
  }

  @Test
  void evaluateShowsTheModelOnlyWhatTheFlagsAllow() throws IOException {
    Path model = SameWordEngine.save(folder.resolve("m.model"), "default");
    Path gold =
        Run.write(
            folder.resolve("gold.conllu"),
            """
            # global.Entity = eid-etype-head
            # speaker = Bo
            1 it it PRON PRP _ 2 nsubj _ Entity=(e1-x-1)
            2 hit! hit VERB VBD _ 0 root _ _
            3 it it PRON PRP _ 2 obj _ Entity=(e1-x-1)
            """);
    Run plain = Run.of("evaluate", gold, "--model", model, "--errors");
    assertThat(SameWordEngine.lastShown.sentences().orElseThrow().get(0)).hasSize(3);
    assertThat(SameWordEngine.lastShown.turns()).map(Turn::speaker).containsExactly("Bo");
    assertThat(plain.out()).containsPattern("CoNLL +0.00").contains("Missed links: 1");
    Run hidden =
        Run.of(
            "evaluate",
            gold,
            "--model",
            model,
            "--raw",
            "--ignore-speakers",
            "--given-mentions",
            "--match",
            "head",
            "--calibration",
            "--json");
    assertThat(SameWordEngine.lastShown.sentences().orElseThrow().stream().flatMap(List::stream))
        .hasSize(4);
    assertThat(SameWordEngine.lastShown.turns()).isEmpty();
    assertThat(SameWordEngine.lastShown.mentions().orElseThrow())
        .allMatch(mention -> mention.head() == null);
    assertThat(hidden.json().at("/conll/f1").asDouble()).isEqualTo(100);
    assertThat(hidden.json().at("/calibration/expected_error").asDouble()).isEqualTo(0.25);
  }
}
