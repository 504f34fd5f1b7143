package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.referent.cli.internal.shell.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a command printed, and its exit status. */
record Run(int status, String out, String err) {

  static Run of(Object... args) {
    return fed("", args);
  }

  static Run fed(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err, false);
    int status =
        Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  static Path write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  /** JSON that is easier to read in a Java string. */
  static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"') + "\n";
  }

  JsonNode json() throws IOException {
    assertThat(status).as(err).isZero();
    return new ObjectMapper().readTree(out);
  }

  void assertRefused(int expectedStatus, String... words) {
    assertThat(status).as(err).isEqualTo(expectedStatus);
    assertThat(err).contains(words).doesNotContain("Exception");
    assertThat(out).isEmpty();
  }

  static ProcessBuilder inNewJvm(List<String> flags, Object... args) {
    return new ProcessBuilder(
            Stream.of(
                    Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path")),
                    flags.stream(),
                    Stream.of(Main.class.getName()),
                    Stream.of(args))
                .<Object>flatMap(part -> part)
                .map(String::valueOf)
                .toList())
        .redirectErrorStream(true);
  }

  static String printedBy(ProcessBuilder command) throws IOException {
    return new String(command.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
