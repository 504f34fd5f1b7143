package dev.referent.cli.internal.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How far a run came with one output file. It is stored beside the file's draft after each
 * document.
 *
 * @param digest of the run's settings and of the documents so far
 * @param bytes of the draft that those documents fill
 */
record Checkpoint(long documents, long failed, long digest, long bytes, String writerState) {
  // One write of a fixed size, which a kill cannot cut in two.
  private static final int SIZE = 128;

  static Optional<Checkpoint> read(Path target) {
    try {
      String[] fields =
          Files.readString(pathFor(target), StandardCharsets.US_ASCII)
              .stripTrailing()
              .split("/", -1);
      return Optional.of(
              new Checkpoint(
                  Long.parseLong(fields[0]),
                  Long.parseLong(fields[1]),
                  Long.parseLong(fields[2]),
                  Long.parseLong(fields[3]),
                  fields[4]))
          .filter(checkpoint -> OutputFile.draftFor(target).toFile().length() >= checkpoint.bytes);
    } catch (IOException | NumberFormatException | ArrayIndexOutOfBoundsException e) {
      // Starting again loses nothing but time.
      return Optional.empty();
    }
  }

  static Path pathFor(Path target) {
    return OutputFile.beside(target, ".resume");
  }

  ByteBuffer toBytes() {
    String line = documents + "/" + failed + "/" + digest + "/" + bytes + "/" + writerState;
    return StandardCharsets.US_ASCII.encode(line + " ".repeat(SIZE - line.length()));
  }
}
