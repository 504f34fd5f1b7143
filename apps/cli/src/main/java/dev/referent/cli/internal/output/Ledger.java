package dev.referent.cli.internal.output;

import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.document.Source;
import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What each file of an output folder was made from, kept in a hidden file there. Runs only add
 * lines, so several may share a folder.
 */
final class Ledger {
  /**
   * Digests of how one file came about.
   *
   * @param source the name of its input file
   * @param selection the list that left some of that file's documents out, or 0
   * @param input the settings and the input's content, or 0 if a document failed
   * @param output its own content
   */
  record Entry(long source, long selection, long input, long output) {}

  private static final String NAME = ".referent-ledger";
  private static final Pattern LINE = Pattern.compile("(-?\\d+ ){5}\\.");

  private final Path folder;
  private final Map<Long, Entry> entries = new ConcurrentHashMap<>();

  Ledger(Path folder) {
    this.folder = folder;
    Path file = folder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      return;
    }
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      lines
          .filter(LINE.asMatchPredicate())
          .map(
              line ->
                  Stream.of(line.split(" ", -1))
                      .limit(5)
                      .mapToLong(number -> new BigInteger(number).longValue())
                      .toArray())
          .forEach(n -> entries.put(n[0], new Entry(n[1], n[2], n[3], n[4])));
    } catch (IOException e) {
      throw FileProblems.of(file, e);
    }
  }

  Optional<Entry> find(Path file) {
    return Optional.ofNullable(entries.get(key(file)));
  }

  synchronized void record(Path file, Entry entry) {
    long key = key(file);
    if (entry.equals(entries.put(key, entry))) {
      return;
    }
    // The line break comes first, so that a line which a kill has cut off spoils no other.
    String line =
        "\n"
            + key
            + " "
            + entry.source
            + " "
            + entry.selection
            + " "
            + entry.input
            + " "
            + entry.output
            + " .";
    try {
      Files.writeString(
          folder.resolve(NAME),
          line,
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND,
          LinkOption.NOFOLLOW_LINKS);
    } catch (IOException e) {
      throw FileProblems.of(folder.resolve(NAME), e);
    }
  }

  /** Leaves out the results that an earlier run wrote into the folder that is now being read. */
  List<Source> withoutResults(List<Source> sources) {
    Set<Long> names =
        sources.stream().map(source -> Digest.of(source.name())).collect(Collectors.toSet());
    return sources.stream().filter(source -> !isResult(source, names)).toList();
  }

  private boolean isResult(Source source, Set<Long> names) {
    Path file = source.path();
    if (file == null || !source.inFolder() || entries.isEmpty()) {
      return false;
    }
    String name = nameOf(file);
    return find(file)
        .filter(
            entry ->
                source.name().endsWith("/" + name)
                    || (entry.source != Digest.of(source.name()) && names.contains(entry.source)))
        .isPresent();
  }

  private long key(Path file) {
    return Digest.of(nameOf(file));
  }

  private String nameOf(Path file) {
    Path root = OutputFile.real(folder);
    Path real = OutputFile.real(file);
    return (real.startsWith(root) ? root.relativize(real) : real)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
