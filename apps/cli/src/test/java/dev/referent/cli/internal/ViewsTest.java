package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewriting and the views of a result, through the command. */
class ViewsTest {
  @TempDir Path folder;

  private Run resolve(String input, Object... flags) {
    return Run.fed(
        input,
        Stream.concat(
                Stream.of(
                    "resolve",
                    "--model",
                    SameWordEngine.save(folder.resolve("same.model"), "default")),
                Stream.of(flags))
            .toArray());
  }

  @Test
  void theCastListHasTheMostMentionedFirstAndCanBeFiltered() {
    String text = "Tomas met Ines. Ines met Tomas and Ines and Clara.";
    assertThat(resolve(text, "--to", "entities").out())
        .containsSubsequence("3  person", "Ines", "2  person", "Tomas")
        .doesNotContain("Clara");
    assertThat(resolve(text, "--to", "entities", "--min-mentions", "3").out())
        .contains("Ines")
        .doesNotContain("Tomas");
    assertThat(resolve(text, "--to", "entities", "--type", "place").out()).contains("No entities");
  }

  @Test
  void noCsvCellRunsAsAFormula() {
    Run run =
        resolve(
            Run.json("{'doc_key':' =1+1','text':'@a @a','mentions':[[0,2],[3,5]]}"),
            "--from",
            "jsonl",
            "--given-mentions",
            "--to",
            "csv");
    assertThat(run.out().lines().skip(1))
        .hasSize(2)
        .allSatisfy(row -> assertThat(row).contains("' =1+1", ",'@a,").doesNotContain(",@"));
  }

  @Test
  void thePageKeepsTextAsTextAndShowsErrors() {
    String page =
        resolve(
                Run.json(
                    "{'doc_key':'<b>','text':'Ines <script> Ines she','clusters':[[[0,4],[19,22]]]}"),
                "--from",
                "jsonl",
                "--to",
                "html")
            .out();
    assertThat(page.substring(page.indexOf("<article")))
        .contains(
            "&lt;b>",
            "&lt;script>",
            "data-fault=\"not a mention\">Ines",
            "data-fault=\"missed mention\">she")
        .doesNotContain("<script>");
  }

  @Test
  void thePageTellsAMissedLinkFromAMissedMention() {
    String gold = Run.json("{'text':'Ines met Tomas','clusters':[[[0,4],[9,14]]]}");

    assertThat(resolve(gold, "--from", "jsonl", "--to", "html").out())
        .contains("data-fault=\"missed link\">Tomas");
  }

  @Test
  void rewriteGivesEditsInTheInputsUnit() throws IOException {
    JsonNode line =
        Run.fed(
                Run.json(
                    "{'text':'🙂 Ines sang. She left. She slept.','clusters':[[[2,6],[13,16],[23,26]]],'chunks':[[13,33]],'known_entities':[{'id':7,'name':'Ines Varga','aliases':['Ines']}]}"),
                "rewrite",
                "--from",
                "jsonl",
                "--given-clusters")
            .json();
    assertThat(line.get("edits") + "\n")
        .isEqualTo(
            Run.json(
                "[{'start':13,'end':16,'replacement':'Ines Varga','entity':0,'confidence':1.0}]"));
    assertThat(line.get("chunk_entities")).hasToString("[[0]]");
    assertThat(line.get("unresolved")).hasToString("[]");
    assertThat(line.at("/rewritten_chunks/0").asText()).isEqualTo("Ines Varga left. She slept.");
    assertThat(line.at("/entities/0/known_id").asText()).isEqualTo("7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF# cast\r\n\r\nInes Varga | Nessa\r\n",
        "Ines Varga\tNessa",
        "[\n{\"name\": \"Ines Varga\", \"aliases\": [\"Nessa\"]}]"
      })
  void aNamesFileNamesEntities(String names) throws IOException {
    assertThat(
            Run.fed(
                    "Nessa sang. She left.",
                    "rewrite",
                    "--engine",
                    "pairwise",
                    "--names",
                    Run.write(folder.resolve("names.txt"), names))
                .out())
        .isEqualTo("Nessa sang. Ines Varga left.");
  }

  @Test
  void bratKeepsKeysInsideItsFolderAndNeverReplacesLabels() throws IOException {
    String line = Run.json("{'doc_key':'../a','text':'Ines met Ines.'}");
    Object[] flags = {"--from", "jsonl", "--to", "brat", "-o", folder.resolve("brat")};
    assertThat(resolve(line, flags).status()).isZero();
    Path labels = Files.writeString(folder.resolve("brat/_./a.ann"), "corrected");
    resolve(line, flags).assertRefused(1, "exists already");
    assertThat(labels).hasContent("corrected");
  }

  @Test
  void aListSelectsDocumentsAndOneThatIsMissingIsAnError() throws IOException {
    String corpus =
        Run.json("{'doc_key':'nw/a','text':'A'}") + Run.json("{'doc_key':'nw/b','text':'B'}");
    Path list = Run.write(folder.resolve("list"), "b\nc\n");
    Run run = Run.fed(corpus, "convert", "--from", "jsonl", "--to", "text", "--docs", list);
    assertThat(run.out()).isEqualTo("B");
    assertThat(run.err()).contains("lacks 1 document of this list, such as 'c'");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void gapIsScoredByItsOwnMeasure() throws IOException {
    String rows =
        "a\tAl met Al\tAl\t7\tAl\t0\tTRUE\tmet\t3\tFALSE\turl\nb\tAl met she\tshe\t7\tAl\t0\tTRUE\tmet\t3\tFALSE\turl\n";
    JsonNode report =
        Run.fed(
                rows,
                "evaluate",
                "-",
                "--from",
                "gap",
                "--json",
                "--model",
                SameWordEngine.save(folder.resolve("same.model"), "default"))
            .json();
    assertThat(
            Stream.of("/gap/recall", "/gap/precision", "/masculine/f1", "/feminine/f1")
                .map(path -> report.at(path).asDouble()))
        .containsExactly(50.0, 100.0, 100.0, 0.0);
  }

  @Test
  void withoutTheNativeLibrariesTheDefaultFallsBackAndAnExplicitChoiceFails() throws Exception {
    List<String> broken = List.of("-Donnxruntime.native.path=" + folder);
    Path text = Run.write(folder.resolve("a.txt"), "Ines sang. She left.");
    assertThat(Run.printedBy(Run.inNewJvm(broken, "rewrite", text)))
        .contains(
            "warning: fell back to the engine pairwise, since ONNX Runtime does not load",
            "Ines left");
    assertThat(Run.printedBy(Run.inNewJvm(broken, "rewrite", text, "--engine", "neural")))
        .contains("the neural engine cannot run", "onnxruntime")
        .doesNotContain("Ines left");
  }
}
