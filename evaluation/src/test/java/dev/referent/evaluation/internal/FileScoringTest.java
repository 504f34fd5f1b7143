package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileScoringTest {
  private static final String WORDS = "'sentences':[['a','b','c','d','e']]";

  @TempDir Path folder;
  private final List<String> said = new ArrayList<>();

  private static FileScoring.Side side(Path file) {
    return new FileScoring.Side(
        file,
        new DocumentCursor(
            List.of(Source.of(file)), InputStream.nullInputStream(), ReadOptions.CORPUS));
  }

  private JsonNode score(Path key, Path response) {
    Scorer scorer = new Scorer(Match.EXACT, true);
    List<Scores> scores = new ArrayList<>();
    int documents =
        new FileScoring(scorer, said::add, failure -> said.add("failed: " + failure.getMessage()))
            .score(side(key), List.of(side(response)), scores::addAll);
    return ScoreJson.scores(Scores.sum(scores), scorer, documents);
  }

  private JsonNode score(String key, String response) throws IOException {
    return score(
        Files.writeString(folder.resolve("key.jsonl"), key.replace('\'', '"')),
        Files.writeString(folder.resolve("response.jsonl"), response.replace('\'', '"')));
  }

  @Test
  void matchesEveryRowOfTheReferenceScorer() throws IOException {
    String shared = System.getProperty("referent.shared", "");
    assumeFalse(shared.isEmpty(), "set referent.shared to run this");
    Path cases = Path.of(shared, "scorer-cases");
    List<String> rows = Files.readAllLines(cases.resolve("expected.tsv"));
    assertThat(rows).hasSizeGreaterThan(200);

    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t", -1);
      JsonNode metric = score(cases.resolve(cells[0]), cases.resolve(cells[1])).get(cells[2]);
      assertThat(metric.get("recall").asDouble())
          .as(row)
          .isCloseTo(Double.parseDouble(cells[3]), within(0.011));
      assertThat(metric.get("precision").asDouble())
          .as(row)
          .isCloseTo(Double.parseDouble(cells[4]), within(0.011));
    }
    assertThat(said).noneMatch(message -> message.startsWith("failed"));
  }

  @Test
  void pairsDocumentsByKeyAndWarnsOfStrays() throws IOException {
    String found = "{'doc_key':'found'," + WORDS + ",'clusters':[[[0,0],[1,1],[2,2],[3,3]]]}";
    JsonNode report =
        score(
            "{'doc_key':'lost'," + WORDS + ",'clusters':[[[0,0],[1,1]]]}\n" + found,
            found + "\n" + found.replace("found", "extra"));

    assertThat(report.at("/muc/recall").asDouble()).isEqualTo(75);
    assertThat(String.join("\n", said)).contains("counted as empty: 'lost'", "ignored: 'extra'");
  }

  @Test
  void comparesTokensByNumberWhateverTheWords() throws IOException {
    JsonNode report =
        score(
            "{" + WORDS + ",'clusters':[[[0,0],[1,1]]]}",
            "{'sentences':[['other','words']],'clusters':[[[0,0],[1,1]]]}");
    assertThat(report.at("/conll/f1").asDouble()).isEqualTo(100);
    assertThat(said).singleElement().asString().contains("2 tokens and the key's has 5");
  }

  @Test
  void textsMayDifferInBlanksOnly() throws IOException {
    String key = "{'text':'a b','clusters':[[[0,1],[2,3]]]}";
    assertThat(score(key, "{'text':' a  b','clusters':[[[1,2],[4,5]]]}").at("/conll/f1").asDouble())
        .isEqualTo(100);
    assertThat(score(key, key.replace("a b", "x y")).at("/conll/f1").asDouble()).isZero();
    assertThat(said).singleElement().asString().contains("failed", "the text differs");
  }
}
