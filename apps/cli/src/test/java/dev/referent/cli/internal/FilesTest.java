package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  @TempDir Path folder;

  private List<String> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.endsWith(".referent-ledger"))
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  @Test
  void mirrorsAFolderAndGoesOnAfterABadFile() throws IOException {
    for (String name : List.of("a.txt", "a.md", "sub/b.txt", "picture.png")) {
      Run.write(folder.resolve("in/" + name), "Hello");
    }
    Files.write(folder.resolve("in/bad.txt"), new byte[] {(byte) 0xC4, (byte) 0xE3});
    Run run = Run.of("convert", folder.resolve("in"), "--to", "jsonl", "-o", folder.resolve("out"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("passed over 1 file", "bad.txt:1: the bytes are not UTF-8", "--encoding");
    assertThat(filesIn(folder.resolve("out")))
        .containsExactly("a.md.jsonl", "a.txt.jsonl", "sub/b.jsonl");
    assertThat(folder.resolve("out/sub/b.jsonl")).content().contains("\"doc_key\":\"sub/b.txt\"");
    assertThat(
            Run.of(
                    "convert",
                    folder.resolve("in"),
                    "--include",
                    "bad.*",
                    "--encoding",
                    "GBK",
                    "--to",
                    "text")
                .out())
        .isEqualTo("你");
  }

  @Test
  void warnsOfAnInputWithoutDocuments() {
    assertThat(Run.of("convert", "--from", "conllu", "--to", "jsonl").err())
        .contains("stdin: there is no document");
  }

  @Test
  void neverOverwritesInput() throws IOException {
    Path input = Run.write(folder.resolve("a.jsonl"), Run.json("{'text':'a'}"));
    Run.of("convert", input, "-o", folder.resolve("./a.jsonl")).assertRefused(2, "overwrite");
    Run.of("convert", folder, "--to", "jsonl", "-o", folder).assertRefused(2, "overwrite");
    assertThat(input).hasContent(Run.json("{'text':'a'}"));
  }

  @Test
  void leavesAnOutputAsItWasWhenNothingCouldBeRead() throws IOException {
    Path output = Run.write(folder.resolve("out.jsonl"), "earlier");
    Run.of("convert", folder.resolve("missing.txt"), "-o", output)
        .assertRefused(1, "missing.txt: no such file");
    assertThat(output).hasContent("earlier");
    assertThat(filesIn(folder)).containsExactly("out.jsonl");
  }

  @Test
  void tokenizesRawTextAroundItsMentionsAndSaysOnceWhatItDropped() {
    String line =
        Run.json("{'genre':'x','text':'An unInes day. She left.','clusters':[[[5,9],[15,18]]]}");
    Run run = Run.fed(line + line, "convert", "--from", "jsonl", "--to", "conll");
    assertThat(
            run.out().lines().filter(row -> row.endsWith("(0)")).map(row -> row.split("\t", -1)[3]))
        .containsExactly("Ines", "She", "Ines", "She");
    assertThat(run.err()).containsOnlyOnce("the field 'genre'");
  }

  @Test
  void theDocumentsEncodingIsNotTheLists() throws IOException {
    Path text =
        Files.writeString(
            folder.resolve("a.txt"), "Inés sang. She left.", StandardCharsets.ISO_8859_1);
    Path names = Run.write(folder.resolve("names.csv"), "Inés Muñoz;Inés\n");
    assertThat(
            Run.of(
                    "rewrite",
                    text,
                    "--encoding",
                    "latin1",
                    "--names",
                    names,
                    "--engine",
                    "pairwise")
                .out())
        .isEqualTo("Inés sang. Inés Muñoz left.");
  }
}
