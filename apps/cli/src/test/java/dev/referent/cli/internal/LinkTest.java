package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
  @TempDir Path folder;

  private Path texts;

  @BeforeEach
  void writeTexts() throws IOException {
    texts = folder.resolve("texts");
    Run.write(texts.resolve("a.txt"), "🙂 Norvik Corporation makes ferry pumps in Oslo.");
    Run.write(texts.resolve("b.txt"), "Norvik sold ferry pumps. It raised its prices.");
  }

  private static Run link(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("link", "--engine", "pairwise"), Stream.of(args)).toArray());
  }

  @Test
  void textsAndTheirSavedResultsGiveOneTable() throws IOException {
    Path saved = folder.resolve("saved.jsonl");
    Run.of("resolve", texts, "--engine", "pairwise", "--singletons", "-o", saved);

    assertThat(link(texts).json().at("/documents/0/spans").toString()).isEqualTo("[[2,20]]");
    assertThat(link(saved).out()).isEqualTo(link(texts).out());
    Run.of("resolve", texts, "--engine", "pairwise", "-o", saved);
    assertThat(link(saved).err()).contains("--singletons");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table.jsonl", "table.csv"})
  void aTableNamesARewriteAndKeepsItsIds(String name) throws IOException {
    Path table = folder.resolve(name);
    link(texts, "-o", table);
    Path more = Run.write(folder.resolve("c.txt"), "NORVIK CORPORATION lost a ferry.");

    assertThat(
            Run.of(
                    "rewrite",
                    texts.resolve("b.txt"),
                    "--engine",
                    "pairwise",
                    "--confidence",
                    "0",
                    "--names",
                    table)
                .out())
        .contains("Norvik Corporation raised");
    assertThat(link(more, "--names", table).out().lines().filter(row -> row.contains("c.txt")))
        .singleElement()
        .asString()
        .contains(link(texts).json().path("id").asText());
    link(more, "--names", table, "-o", table).assertRefused(2, "would overwrite");
  }

  @Test
  void aFaultyDocumentCostsOnlyItselfAndNoTableIsLost() throws IOException {
    Path broken = Run.write(folder.resolve("broken.jsonl"), "{broken\n");
    Path table = folder.resolve("table.jsonl");

    assertThat(link(texts, broken, "-o", table).status()).isOne();
    link(broken, "-o", table).assertRefused(1, "broken.jsonl:1");
    assertThat(table).content().contains("Norvik");
    link(texts, "--to", "conll").assertRefused(2, "jsonl, csv or graphml");
  }

  @Test
  void twoDocumentsOfOneKeyStayTwo() throws IOException {
    String line = Run.json("{'text':'Norvik Corporation makes pumps.'}");
    Run run =
        link(
            Run.write(folder.resolve("x.jsonl"), line), Run.write(folder.resolve("y.jsonl"), line));

    assertThat(run.json().path("documents")).hasSize(2);
    assertThat(run.err()).contains("doc_key is taken");
  }
}
