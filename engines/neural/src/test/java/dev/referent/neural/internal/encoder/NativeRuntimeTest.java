package dev.referent.neural.internal.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NativeRuntimeTest {
  /** Loads the runtime, and ends as a killed process does, with no shutdown hooks. */
  public static void main(String[] arguments) {
    Runtime.getRuntime().halt(NativeRuntime.obstacle().isPresent() ? 1 : 0);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aKilledRunLeavesNoFile(@TempDir Path temporary) throws IOException, InterruptedException {
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                NativeRuntimeTest.class.getName())
            .start();

    assertThat(run.waitFor()).isEqualTo(NativeRuntime.obstacle().isPresent() ? 1 : 0);
    assertThat(temporary).isEmptyDirectory();
  }
}
