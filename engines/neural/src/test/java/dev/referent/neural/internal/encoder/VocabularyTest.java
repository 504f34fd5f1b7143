package dev.referent.neural.internal.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class VocabularyTest {
  private static List<String> lines(String name) throws IOException {
    try (InputStream in = VocabularyTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    }
  }

  /** The trainer's tests hold the same file against the tokenizers library. */
  @Test
  void splitsAsPythonDoes() throws IOException {
    List<String> lines = lines("pieces.tsv");
    Vocabulary vocabulary = new Vocabulary(List.of(lines.get(0).split(" ", -1)), List.of());
    assertThat(lines.subList(1, lines.size()))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            line -> {
              String[] columns = line.split("\t", -1);
              assertThat(Arrays.toString(vocabulary.split(columns[0])))
                  .as(columns[0])
                  .isEqualTo(columns[1]);
            });
  }
}
