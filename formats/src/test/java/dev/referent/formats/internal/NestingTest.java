package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.formats.internal.document.Nesting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestingTest {
  @TempDir Path folder;

  private static String each(int count, String separator, IntFunction<String> part) {
    return IntStream.rangeClosed(1, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  /** A document of n words, where a mention starts at each and runs to the end. */
  private static String nested(String name, int n) {
    String spans = each(n, ",", i -> "[" + (i - 1) + "," + n + "]");
    String text = "{\"text\":\"" + "a".repeat(n) + "\",";
    return switch (name) {
      case "mentions.jsonl" -> text + "\"mentions\":[" + spans + "]}";
      case "gold.jsonl" -> text + "\"clusters\":[[" + spans + "]]}";
      case "response.jsonl" -> text + "\"predicted_clusters\":[[" + spans + "]]}";
      case "a.muc" ->
          "<DOC>"
              + each(n, " ", i -> "<COREF ID=\"" + i + "\">a")
              + "</COREF>".repeat(n)
              + "</DOC>";
      default ->
          "# global.Entity = eid\n"
              + each(n, "\n", i -> i + "\ta\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1")
              + ")"
              + "e1)".repeat(n - 1)
              + "\n\n";
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"mentions.jsonl", "gold.jsonl", "response.jsonl", "a.muc", "a.conllu"})
  void mentionsOverlapUpToTheLimit(String name) throws IOException {
    Path file = folder.resolve(name);
    assertThat(FuzzTest.read(Files.writeString(file, nested(name, Nesting.DEEPEST))).errors())
        .isEmpty();
    assertThat(FuzzTest.read(Files.writeString(file, nested(name, Nesting.DEEPEST + 1))).errors())
        .singleElement()
        .asString()
        .contains("more than 100 mentions overlap");
  }
}
