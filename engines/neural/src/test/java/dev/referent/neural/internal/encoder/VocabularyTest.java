package dev.referent.neural.internal.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VocabularyTest {
  private static List<String> lines(String name) throws IOException {
    try (InputStream in = VocabularyTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    }
  }

  /** The trainer's tests hold the same files against the tokenizers library. */
  @ParameterizedTest
  @ValueSource(strings = {"word-pieces.tsv", "byte-pairs.tsv"})
  void splitsAsPythonDoes(String file) throws IOException {
    List<String> lines = lines(file);
    int[] merges =
        lines.get(1).isEmpty()
            ? new int[0]
            : Stream.of(lines.get(1).split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    Vocabulary vocabulary = new Vocabulary(List.of(lines.get(0).split(" ", -1)), List.of(), merges);
    assertThat(lines.subList(2, lines.size()))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            line -> {
              String[] columns = line.split("\t", -1);
              boolean spaced = columns[0].startsWith(" ");
              assertThat(
                      Arrays.toString(
                          vocabulary.split(columns[0].substring(spaced ? 1 : 0), spaced)))
                  .as(columns[0])
                  .isEqualTo(columns[1]);
            });
  }
}
