package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Resolution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsTest {
  @ParameterizedTest
  @CsvSource({"en,neural", "en,pairwise", "zh,neural", "zh,pairwise", "zh,clustering"})
  void aLongDocumentHasOneResultOnAnyNumberOfThreads(String language, String engine)
      throws IOException {
    Path example = Path.of(System.getProperty("referent.root"), "examples", language + ".txt");
    String text = (Files.readString(example) + "\n").repeat(9);
    List<Double> shares = new ArrayList<>();

    try (Resolver resolver = Resolver.builder().engine(engine).size("small").build()) {
      Resolution alone = resolver.resolve(text, Options.defaults().withThreads(1));
      Resolution helped =
          resolver.resolve(text, Options.defaults().withThreads(3).withProgress(shares::add));

      assertThat(alone.entities()).isNotEmpty();
      assertThat(helped).isEqualTo(alone);
      assertThat(shares).hasSizeGreaterThan(3).isSorted().doesNotHaveDuplicates().endsWith(1.0);
    }
  }

  @Test
  void aCallNeedsAThread() {
    assertThatThrownBy(() -> Options.defaults().withThreads(0)).hasMessageContaining("1 or more");
  }
}
