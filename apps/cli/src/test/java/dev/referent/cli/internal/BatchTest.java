package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One bad thing does not stop a batch. */
class BatchTest {
  private static final String GOOD = Run.json("{'text':'Ines sang. She left.'}");

  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void goesPastPipesLinkedFoldersAndLongNames() throws Exception {
    Path in = folder.resolve("in");
    String fits = "f".repeat(246);
    for (String name : List.of("a", fits, "g".repeat(251), "z")) {
      Run.write(in.resolve(name + ".txt"), "Hello");
    }
    new ProcessBuilder("mkfifo", in.resolve("pipe.txt").toString()).start().waitFor();
    Files.createSymbolicLink(in.resolve("link"), folder);

    Run run = Run.of("convert", in, "--to", "jsonl", "-o", folder.resolve("out"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "pipe.txt: skipped",
            "g.jsonl: cannot write",
            "3 done, 2 skipped, 1 failed (1 linked folder not followed)");
    assertThat(List.of("a", fits, "z"))
        .allSatisfy(
            name ->
                assertThat(folder.resolve("out/" + name + ".jsonl")).content().contains("Hello"));
  }

  @Test
  void goesPastLinesThatWouldFillASmallHeap() throws Exception {
    Path input = folder.resolve("in.jsonl");
    try (Writer out = Files.newBufferedWriter(input)) {
      for (int millions : new int[] {9, 50}) {
        out.write("{\"doc_key\":\"long\",\"text\":\"字");
        for (int i = 0; i < millions; i++) {
          out.write("a".repeat(1_000_000));
        }
        out.write("\"}\n" + GOOD);
      }
    }
    Path output = folder.resolve("out.jsonl");

    assertThat(Run.printedBy(Run.inNewJvm(List.of("-Xmx256m"), "convert", input, "-o", output)))
        .contains("2 done, 0 skipped, 2 failed");
    assertThat(
            Files.readAllLines(output).stream()
                .map(
                    line ->
                        line.startsWith("{\"doc_key\":\"long\"") && line.contains("--max-chars")))
        .containsExactly(true, false, true, false);
  }

  @Test
  void warnsOnceWhenAResultTakesAFieldsName() {
    String line = Run.json("{'text':'Ines','lang':'en-GB','edits':1.5e1}");
    Run run =
        Run.fed(
            line + line,
            "resolve",
            "--from",
            "jsonl",
            "--model",
            SameWordEngine.save(folder.resolve("same.model"), "default"));
    assertThat(run.err()).containsOnlyOnce("the input's own 'lang'").doesNotContain("edits");
    assertThat(run.out()).contains("\"edits\":1.5e1");
  }

  @Test
  void tooManyChunksOrRepeatedIdsFailOnlyTheirDocument() {
    String chunks = String.join(",", Collections.nCopies(20_000, "[0,10000]"));
    Run run =
        Run.fed(
            Run.json("{'text':'" + "Ines sang. ".repeat(1000) + "','chunks':[" + chunks + "]}")
                + Run.json("{'text':'Ines','known_entities':[{'name':'A'},{'name':'A'}]}")
                + GOOD,
            "rewrite",
            "--from",
            "jsonl",
            "--engine",
            "pairwise");

    assertThat(run.err())
        .contains(
            "stdin:1: the chunks",
            "over the limit",
            "stdin:2: two known entities",
            "1 done, 0 skipped, 2 failed");
    assertThat(run.out()).contains("Ines sang. Ines left.");
  }
}
