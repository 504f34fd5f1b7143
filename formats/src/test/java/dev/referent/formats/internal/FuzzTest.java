package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.formats.internal.document.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages good files at random. A reader may give documents, or our own one-line errors. */
class FuzzTest {
  private static final Path SAMPLES =
      Path.of(System.getProperty("referent.root"), "examples", "corpora");
  private static final List<String> SPLINTERS =
      List.of(
          "\n",
          "\t",
          " ",
          "\r\n",
          "(",
          ")",
          "<",
          ">",
          "\"",
          "{",
          "[",
          "]",
          "-",
          "0",
          "9999999999",
          "&",
          ";",
          "#",
          "|",
          "\uFEFF",
          "🙂",
          "\0",
          "*",
          "=",
          "_");

  private static byte[] damaged(byte[] good, Random random) {
    byte[] bytes = good;
    for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
      int at = random.nextInt(bytes.length);
      int other = random.nextInt(bytes.length);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      out.write(bytes, 0, at);
      switch (random.nextInt(4)) {
        case 0 -> out.write(bytes, other, Math.min(20, bytes.length - other));
        case 1 -> out.write(random.nextInt(256));
        case 2 ->
            out.writeBytes(
                SPLINTERS.get(random.nextInt(SPLINTERS.size())).getBytes(StandardCharsets.UTF_8));
        default -> {}
      }
      int rest =
          random.nextInt(20) == 0 ? bytes.length : Math.min(bytes.length, at + random.nextInt(4));
      out.write(bytes, rest, bytes.length - rest);
      bytes = out.toByteArray();
    }
    return bytes;
  }

  static Sample read(Path file) {
    Sample sample = new Sample(new ArrayList<>(), new ArrayList<>());
    try (DocumentCursor cursor =
        new DocumentCursor(
            List.of(Source.of(file)), InputStream.nullInputStream(), ReadOptions.CORPUS)) {
      cursor.forEach(sample.documents()::add, failure -> sample.errors().add(failure.getMessage()));
    }
    return sample;
  }

  private static void copySamples(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(SAMPLES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, folder.resolve(file.getFileName().toString()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pump.jsonl,",
    "pump.conllu,",
    "pump.gold_conll,",
    "pump.muc,",
    "gap.tsv,",
    "pump.ann,",
    "pump.ann, pump.txt",
    "NEWS1.apf.xml,",
    "NEWS1.apf.xml, NEWS1.sgm"
  })
  void aDamagedFileGivesOnlyOurOwnErrors(String name, String companion, @TempDir Path folder)
      throws IOException {
    copySamples(folder);
    Path victim = folder.resolve(companion == null ? name : companion);
    byte[] good = Files.readAllBytes(victim);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      Files.write(victim, damaged(good, random));
      Sample sample = read(folder.resolve(name));
      assertThat(sample.errors())
          .allSatisfy(
              error ->
                  assertThat(error)
                      .startsWith(folder.toString())
                      .hasLineCount(1)
                      .doesNotContain("Exception"));
      refused += sample.errors().isEmpty() ? 0 : 1;
      new Sample(sample.documents(), List.of()).convert(Format.JSONL);
    }
    assertThat(refused).isBetween(1, 599);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pump.jsonl",
        "pump.conllu",
        "pump.gold_conll",
        "pump.muc",
        "gap.tsv",
        "pump.ann",
        "NEWS1.apf.xml"
      })
  void filesAsWindowsSavesThemGiveTheSameClusters(String name, @TempDir Path folder)
      throws IOException {
    copySamples(folder);
    Sample clean = read(folder.resolve(name));
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.writeString(
            file, "\uFEFF" + Files.readString(file).stripTrailing().replace("\n", "\r\n"));
      }
    }
    assertThat(clean.clusters())
        .anyMatch(cluster -> cluster.size() > 1)
        .isEqualTo(read(folder.resolve(name)).clusters());
  }
}
