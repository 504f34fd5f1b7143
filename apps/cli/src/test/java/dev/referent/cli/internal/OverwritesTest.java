package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An output replaces no file that the run reads, and no result that the run did not redo. */
class OverwritesTest {
  private static final String TWO_LINES =
      Run.json("{'doc_key':'a','text':'One'}") + Run.json("{'doc_key':'b','text':'Two'}");

  @TempDir Path folder;

  private Path write(String name, String content) throws IOException {
    return Run.write(folder.resolve(name), content);
  }

  private Run convert(String input, String output, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "convert", folder.resolve(input), "--to", "jsonl", "-o", folder + "/" + output),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aListRedoesItsOwnFilesAndLeavesTheRest() throws IOException {
    write("in/a.txt", "One");
    write("in/b.txt", "Two");
    convert("in", "out/");
    write("in/a.txt", "Changed");
    write("in/new/c.txt", "Three");

    assertThat(convert("in", "out/", "--docs", write("list", "a.txt")).status()).isZero();
    assertThat(folder.resolve("out/a.jsonl")).content().contains("Changed");
    assertThat(folder.resolve("out/b.jsonl")).content().contains("Two");
    assertThat(folder.resolve("out/new")).doesNotExist();
  }

  @Test
  void partOfAFileReplacesOnlyThatSamePart() throws IOException {
    write("in/both.jsonl", TWO_LINES);
    Path list = write("list", "a");
    convert("in", "whole/");
    convert("in", "whole/", "--docs", list).assertRefused(1, "--docs leaves out");
    assertThat(folder.resolve("whole/both.jsonl")).hasContent(TWO_LINES);

    assertThat(convert("in", "part/", "--docs", list).status()).isZero();
    assertThat(convert("in", "part/", "--docs", list).status()).isZero();
    assertThat(convert("in", "part/", "--resume").err()).contains("2 done");
  }

  @Test
  void anotherFilesResultIsKept() throws IOException {
    write("in/a.txt", "One");
    write("in/a.md", "Two");
    convert("in", "out/", "--include", "*.txt");
    convert("in", "out/", "--include", "*.md").assertRefused(1, "another input file");
    assertThat(folder.resolve("out/a.jsonl")).content().contains("One");
  }

  @Test
  void aRunWithNothingToDoEmptiesNothing() throws IOException {
    write("in.jsonl", TWO_LINES);
    Path output = write("out", "earlier");
    convert("in.jsonl", "out", "--docs", write("list", "absent")).assertRefused(1, "'absent'");
    for (String format : List.of("text", "jsonl")) {
      Run.fed("\n", "convert", "--from", format, "--to", format, "-o", output)
          .assertRefused(1, "left as it was");
    }
    assertThat(output).hasContent("earlier");
    assertThat(folder).isDirectoryNotContaining("glob:**/.out*");
  }

  @Test
  void theTextBesideBratsLabelsIsInput() throws IOException {
    Path text = write("b/x.txt", "Ines met Ines.");
    write("b/x.ann", "T1\tperson 0 4\tInes\n");
    Run.of("convert", text.getParent(), "--to", "text", "-o", text.getParent())
        .assertRefused(2, "overwrite", "x.txt");
    convert("b/x.ann", "b/x.txt").assertRefused(2, "overwrite");
  }

  @ParameterizedTest
  @ValueSource(strings = {"names", "docs", "model"})
  void soIsEveryFileThatAFlagNames(String flag) throws IOException {
    Path model = SameWordEngine.save(folder.resolve("model"), "default");
    Path input = write("a.txt", "Ines");
    Object[] command = {
      "resolve",
      input,
      "--model",
      model,
      "--names",
      write("names", "Ines"),
      "--docs",
      write("docs", "a"),
      "-o",
      folder.resolve(flag)
    };
    Run.of(command).assertRefused(2, "overwrite");
  }

  @Test
  void trainingKeepsItsListsAndItsBaseModel() throws IOException {
    Path corpus =
        write("c.jsonl", Run.json("{'doc_key':'a','text':'Ines Ines','clusters':[[[0,4],[5,9]]]}"));
    Path list = write("list", "a");
    Path base = SameWordEngine.save(folder.resolve("base.model"), "default");
    for (Path read : List.of(corpus, list, base)) {
      Run.of(
              "train",
              corpus,
              "--dev",
              corpus,
              "--dev-docs",
              list,
              "--engine",
              SameWordEngine.NAME,
              "--from-model",
              base,
              "-o",
              read)
          .assertRefused(2, "overwrite");
    }
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
  void aReplacedFileKeepsItsPermissions(String mode) throws IOException {
    write("in.jsonl", TWO_LINES);
    Path output =
        Files.setPosixFilePermissions(
            write("out", "earlier"), PosixFilePermissions.fromString(mode));
    convert("in.jsonl", "out");
    assertThat(output).hasContent(TWO_LINES);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(output)))
        .isEqualTo(mode);

    SameWordEngine.save(output, "default");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(output)))
        .isEqualTo(mode);
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @ValueSource(strings = {"/dev/stdout", "/dev/fd/2"})
  void aFileThatTheShellOpenedIsAddedTo(String name) throws Exception {
    Path log = write("log", "earlier\n");
    Run.inNewJvm(List.of(), "convert", write("a.txt", "One"), "--to", "text", "-o", name)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
        .start()
        .waitFor();
    assertThat(log).hasContent("earlier\nOne");
  }
}
