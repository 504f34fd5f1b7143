package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Speakers, the cast and the network, through the command. */
class BooksTest {
  private static final String STORY =
      """
      🙂 Ines Varga met Tomas at the gate.

      “Where is the <key> & the lock?” asked Ines.

      “Under the pot,” said Tomas.

      “Stand back,” said Clara.
      """;

  @TempDir Path folder;

  private static Run resolve(String input, Object... flags) {
    return Run.fed(
        input,
        Stream.concat(Stream.of("resolve", "--engine", "pairwise"), Stream.of(flags)).toArray());
  }

  @Test
  void aQuotationHasItsSpanAndASpeakerWhoIsKeptThoughNamedOnce() throws IOException {
    JsonNode result = resolve(STORY, "--to", "jsonl").json();

    assertThat(result.at("/quotations/0/start").asInt()).isEqualTo(STORY.indexOf('“') - 1);
    assertThat(result.path("quotations"))
        .map(
            quote ->
                result.path("entities").path(quote.path("speaker").asInt(-1)).path("name").asText())
        .containsExactly("Ines Varga", "Tomas", "Clara");
    assertThat(
            resolve(STORY, "--to", "jsonl", "--type", "place")
                .json()
                .at("/quotations/0/speaker")
                .isNull())
        .isTrue();
  }

  @Test
  void theCastHasLinesAndFirstAppearances() {
    assertThat(resolve(STORY, "--to", "cast").out().replaceAll(" +", " "))
        .contains("2 1 female line 1 (2%) Ines Varga; Ines", "line 7")
        .doesNotContain("gate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "csv", "entities", "cast", "quotations", "graphml"})
  void aViewOfSavedResultsIsThatOfTheRun(String view) {
    String tokens =
        "{'sentences':[['Ines','said',',','“','I','am','here','.','”'],['She','left','.']]}";
    String lines = resolve(STORY, "--to", "jsonl").out() + Run.json(tokens);
    String saved = resolve(lines, "--from", "jsonl").out();

    assertThat(Run.fed(saved, "convert", "--from", "jsonl", "--to", view).out())
        .contains("Ines")
        .isEqualTo(resolve(lines, "--from", "jsonl", "--to", view).out());
  }

  @Test
  void aViewNeedsASoundResult() {
    Run.fed("Ines sang.", "convert", "--to", "cast").assertRefused(1, "referent resolve --to cast");
    Run.fed(
            Run.json("{'text':'Ines','offset_unit':'code_point','entities':[{'id':0}]}"),
            "convert",
            "--from",
            "jsonl",
            "--to",
            "cast")
        .assertRefused(1, "stdin:1", "a name and mentions");
  }

  @Test
  void theNetworkOfSeveralFilesIsOneWholeGraph() throws Exception {
    Run.write(folder.resolve("in/a&\"<.txt"), STORY);
    Run.write(folder.resolve("in/b.txt"), STORY);
    Path graph = folder.resolve("net.graphml");
    resolve("", folder.resolve("in"), "-o", graph);

    org.w3c.dom.Document xml =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(graph.toFile());
    assertThat(xml.getElementsByTagName("graph").getLength()).isOne();
    assertThat(xml.getElementsByTagName("node").getLength()).isEqualTo(6);
    assertThat(xml.getElementsByTagName("node").item(0).getTextContent())
        .contains("Ines Varga", "a&\"<.txt");
    assertThat(xml.getElementsByTagName("edge").getLength()).isPositive();
  }

  @Test
  void aGivenNarratorNamesTheUnquotedI() {
    assertThat(
            resolve("I woke early. “Hello,” I said.", "--narrator", "Ishmael", "--to", "quotations")
                .out())
        .contains(",0,Ishmael,");
    resolve("I woke.", "--narrator", " ").assertRefused(2, "blank");
  }
}
