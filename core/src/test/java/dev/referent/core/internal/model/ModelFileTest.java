package dev.referent.core.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.ReferentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  private static final Provenance PROVENANCE =
      new Provenance(
          "pairwise",
          "en",
          "gum",
          "default",
          List.of("head-match"),
          List.of("tiny (MIT)"),
          Map.of("seed", "7"));

  @TempDir Path folder;

  private Path saved() {
    Path path = folder.resolve("a.model");
    new ModelFile(PROVENANCE, new byte[] {1, 2, 3}).write(path);
    return path;
  }

  @Test
  void readsBackWhatWasWritten() {
    ModelFile model = ModelFile.read(saved());
    assertThat(model.provenance()).isEqualTo(PROVENANCE);
    assertThat(model.payload()).containsExactly(1, 2, 3);
  }

  @Test
  void aLargePayloadOfMostlyZerosIsCompressed() throws IOException {
    Path path = folder.resolve("sparse.model");
    new ModelFile(PROVENANCE, new byte[20_000_000]).write(path);
    assertThat(Files.size(path)).isLessThan(100_000);
    assertThat(ModelFile.read(path).payload().length).isEqualTo(20_000_000);
  }

  @Test
  void everyCutAndEveryChangedByteIsRefusedByName() throws IOException {
    Path path = saved();
    byte[] whole = Files.readAllBytes(path);
    for (int i = 0; i < whole.length; i++) {
      byte[] changed = whole.clone();
      changed[i] ^= 1;
      for (byte[] broken : List.of(changed, Arrays.copyOf(whole, i))) {
        Files.write(path, broken);
        assertThatThrownBy(() -> ModelFile.read(path))
            .isInstanceOf(ReferentException.class)
            .hasMessageStartingWith(path.toString());
      }
    }
  }

  @Test
  void aNewerFormatAsksForAnUpgrade() throws IOException {
    Path path = saved();
    byte[] bytes = Files.readAllBytes(path);
    bytes[11] = 99;
    Files.write(path, bytes);
    assertThatThrownBy(() -> ModelFile.read(path)).hasMessageContaining("format 99", "upgrade");
  }

  @Test
  void anAbandonedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path path = saved();
    try (AtomicOutput output = new AtomicOutput(path)) {
      output.stream().write(0);
    }
    assertThat(ModelFile.read(path).payload()).hasSize(3);
    assertThat(folder.toFile().list()).containsExactly("a.model");
  }
}
