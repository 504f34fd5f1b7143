package dev.referent.cli.internal;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A step of the build: rewrites some of a jar's entries without compression, which the jar's maker
 * cannot do. Arguments: the jar, and a glob for the entries.
 */
public final class StoreInJar {
  private StoreInJar() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, String> stored = Map.of("compressionMethod", "STORED");
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]), stored);
        Stream<Path> entries = Files.walk(jar.getPath("/"))) {
      for (Path entry :
          entries.filter(jar.getPathMatcher("glob:" + arguments[1])::matches).toList()) {
        byte[] content = Files.readAllBytes(entry);
        Files.delete(entry);
        Files.write(entry, content);
      }
    }
  }
}
