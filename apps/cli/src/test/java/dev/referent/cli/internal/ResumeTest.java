package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
  @TempDir Path folder;

  private static String lines(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(i -> i == 2 ? "broken\n" : Run.json("{'text':'Ines met Ines " + i + " times.'}"))
        .collect(Collectors.joining());
  }

  private Object[] command(String output, Object... more) {
    return Stream.concat(
            Stream.of(
                "resolve",
                "--from",
                "jsonl",
                "--threads",
                "2",
                "--model",
                SameWordEngine.save(folder.resolve("same.model"), "default"),
                "-o",
                folder.resolve(output)),
            Stream.of(more))
        .toArray();
  }

  /** Feeds another JVM some lines, and kills it once it has written them. */
  private void killAfter(int documents, Object[] command, String output) throws Exception {
    Process process = Run.inNewJvm(List.of(), command).start();
    process.getOutputStream().write(lines(0, documents).getBytes(StandardCharsets.UTF_8));
    process.getOutputStream().flush();
    Path checkpoint = folder.resolve("." + output + ".resume");
    while (process.isAlive()
        && !(Files.exists(checkpoint)
            && Files.readString(checkpoint).startsWith(documents + "/"))) {
      Thread.sleep(20);
    }
    process.destroyForcibly().waitFor();
    Files.writeString(
        folder.resolve("." + output + ".part"), "half a line", StandardOpenOption.APPEND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.jsonl", "out.conllu", "out.csv"})
  void aKilledStreamGoesOnWithNothingLostOrDoubled(String output) throws Exception {
    killAfter(5, command(output), output);
    assertThat(folder.resolve(output)).doesNotExist();
    assertThat(Run.fed(lines(1, 9), command(output, "--resume")).err())
        .contains("other input or options");
    assertThat(Run.fed(lines(0, 9), command(output, "--resume", "--singletons")).err())
        .contains("other input or options");

    assertThat(
            Run.fed(
                    lines(0, 9).replaceFirst("}", ",\"protected\":[[0,4]]}"),
                    command(output, "--resume"))
                .err())
        .contains("other input or options");

    Run resumed = Run.fed(lines(0, 9), command(output, "--resume"));
    assertThat(resumed.err())
        .contains("4 done, 5 skipped, 0 failed", "1 document had failed before");
    assertThat(Run.fed(lines(0, 9), command("whole-" + output)).err())
        .contains("8 done, 0 skipped, 1 failed");
    assertThat(folder.resolve(output)).hasSameBinaryContentAs(folder.resolve("whole-" + output));
    assertThat(folder).isDirectoryNotContaining("glob:**/.*");
  }

  @Test
  void aFolderSkipsTheFilesThatAreDone() throws IOException {
    for (String name : List.of("a.txt", "b.md", "c.txt")) {
      Run.write(folder.resolve("in/" + name), "Ines sang. She left.");
    }
    Object[] command = {
      "rewrite",
      folder.resolve("in"),
      "--engine",
      "pairwise",
      "-o",
      folder.resolve("out"),
      "--resume",
      "--progress"
    };
    assertThat(Run.of(command).err()).contains("3/3", "3 done, 0 skipped");
    Files.delete(folder.resolve("out/b.md"));
    assertThat(Run.of(command).err()).contains("1 done, 2 skipped");
    assertThat(folder.resolve("out/b.md")).hasContent("Ines sang. Ines left.");
  }

  @Test
  void aLongDocumentShowsItsProgressOnlyWhereThatIsWanted() throws IOException {
    Path book =
        Files.writeString(folder.resolve("book.txt"), "Ines sang. She left.\n".repeat(1000));

    Run watched = Run.of("resolve", book, "--engine", "pairwise", "--progress");
    Run piped = Run.of("resolve", book, "--engine", "pairwise");

    assertThat(watched.err()).containsPattern("': 5\\d%");
    assertThat(piped.err()).isEmpty();
    assertThat(watched.out()).isEqualTo(piped.out());
  }

  private Run resolveFolder(String output, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "resolve",
                    folder.resolve("in"),
                    "--model",
                    SameWordEngine.save(folder.resolve("same.model"), "default"),
                    "-o",
                    folder + "/./" + output,
                    "--resume"),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aFolderIsRedoneAfterOtherOptionsOrNames() throws IOException {
    Run.write(folder.resolve("in/a.txt"), "Ines sang.");
    Path names = Run.write(folder.resolve("names"), "Ines");
    resolveFolder("out/", "--names", names);
    assertThat(resolveFolder("out/", "--names", names, "--threads", 3).err())
        .contains("0 done, 1 skipped");
    assertThat(resolveFolder("out/", "--names", names, "--singletons").err()).contains("1 done");
    Run.write(names, "Tomas");
    assertThat(resolveFolder("out/", "--names", names, "--singletons").err()).contains("1 done");
  }

  @Test
  void aFileIsRedoneWhenAnOlderOneHasTakenItsInputsPlace() throws IOException {
    Path input = Run.write(folder.resolve("in/a.txt"), "Ines sang.");
    resolveFolder("out/");
    Files.setLastModifiedTime(Run.write(input, "Anna sang."), FileTime.fromMillis(0));
    resolveFolder("out/");
    assertThat(folder.resolve("out/a.txt")).content().contains("Anna");
  }

  @Test
  void aFileWithAFailedLineIsNeverDone() throws IOException {
    Run.write(folder.resolve("in/a.jsonl"), lines(0, 4));
    resolveFolder("out/");
    Run again = resolveFolder("out/");
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.err()).contains("3 done, 0 skipped, 1 failed");
  }

  @Test
  void aListStillFindsTheDocumentsThatAreDone() throws IOException {
    Run.write(folder.resolve("in/a.txt"), "Ines sang.");
    resolveFolder("out/");
    Run again = resolveFolder("out/", "--docs", Run.write(folder.resolve("list"), "a"));
    assertThat(again.status()).as(again.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"in/out/, text", "in/out/, brat", "in/, jsonl"})
  void resultsInsideTheInputFolderAreNotInput(String output, String format) throws IOException {
    Run.write(folder.resolve("in/a.txt"), "Ines met Ines.");
    assertThat(resolveFolder(output, "--to", format).err()).contains("1 done, 0 skipped, 0 failed");
    assertThat(resolveFolder(output, "--to", format).err()).contains("0 done, 1 skipped, 0 failed");
  }

  @Test
  void butTheUsersOwnFilesThereAre() throws IOException {
    Run.write(folder.resolve("in/a.txt"), "Ines sang.");
    Run.write(folder.resolve("in/out/a.txt"), "Anna sang.");
    resolveFolder("in/out/").assertRefused(2, "overwrite");
  }

  @Test
  void bratRefusesLabelsFromOtherOptions() throws IOException {
    Run.write(folder.resolve("in/a.txt"), "Ines sang.");
    resolveFolder("out/", "--to", "brat");
    resolveFolder("out/", "--to", "brat", "--singletons")
        .assertRefused(1, "other input or options");
  }
}
