package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script in a scratch clone, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;
  private Path clone;

  @BeforeEach
  void makeClone() throws IOException {
    clone = folder.resolve("a clone");
    Run.write(clone.resolve("pom.xml"), "");
    Run.write(clone.resolve("apps/cli/pom.xml"), "");
    Run.write(clone.resolve("apps/cli/src/main/A.java"), "");
    executable(
        clone.resolve("referent"),
        Files.readString(Path.of(System.getProperty("referent.root"), "referent")));
    executable(
        folder.resolve("bin/mvn"),
        """
        #!/bin/sh
        cat
        echo build >> builds
        mkdir -p apps/cli/target
        : > apps/cli/target/referent.jar
        """);
    executable(
        clone.resolve("distribution/bin/referent"),
        Files.readString(
            Path.of(System.getProperty("referent.root"), "distribution/bin/referent")));
    executable(folder.resolve("jdk/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    Files.createSymbolicLink(folder.resolve("bin/link"), Path.of("../a clone/referent"));
  }

  private static void executable(Path file, String script) throws IOException {
    assertThat(Run.write(file, script).toFile().setExecutable(true)).isTrue();
  }

  private Process start() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(folder.resolve("bin/link").toString(), "resolve", "a b.txt");
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("JAVA_OPTS", "-Xmx1g -Da=b");
    return builder.directory(folder.toFile()).start();
  }

  private static Run finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void buildsOnceForTwoStartsAndAgainAfterAnEdit() throws Exception {
    for (Process process : List.of(start(), start())) {
      assertThat(finish(process).out())
          .contains("-Xmx1g\n-Da=b\n", "-jar\n")
          .endsWith("referent.jar\nresolve\na b.txt\n");
    }
    assertThat(finish(start()).err()).isEmpty();
    assertThat(clone.resolve("builds")).hasContent("build");
    FileTime built = Files.getLastModifiedTime(clone.resolve("target/launcher/stamp"));
    Files.setLastModifiedTime(
        clone.resolve("apps/cli/src/main/A.java"), FileTime.from(built.toInstant().plusSeconds(5)));
    assertThat(finish(start()).err()).contains("building");
  }

  @Test
  void showsAFailedBuildAndTriesAgainNextTime() throws Exception {
    executable(folder.resolve("bin/mvn"), "#!/bin/sh\necho does not compile\nexit 1\n");
    finish(start()).assertRefused(1, "does not compile", "the build failed");
    finish(start()).assertRefused(1, "does not compile");
  }

  @Test
  void saysWhenJavaIsMissing() throws Exception {
    Files.delete(folder.resolve("jdk/bin/java"));
    finish(start()).assertRefused(1, "JAVA_HOME");
  }
}
