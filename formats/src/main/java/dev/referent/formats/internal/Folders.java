package dev.referent.formats.internal;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.document.Source;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the files that a path stands for. */
public final class Folders {
  private Folders() {}

  /**
   * The files to read, sorted by their path below the folder.
   *
   * @param passedOver how many more there are whose names tell no format
   */
  public record Listing(List<Source> sources, int passedOver) {}

  public static Listing list(Path path, ReadOptions options) {
    if (!Files.isDirectory(path)) {
      return new Listing(List.of(Source.of(path)), 0);
    }
    List<Source> files = new ArrayList<>();
    collect(path, "", files);
    files.sort(Comparator.comparing(Source::name));
    List<Source> matching = files.stream().filter(filter(options)).toList();
    // The text beside brat's labels is read with them.
    Set<String> companions =
        matching.stream()
            .filter(file -> options.formatOf(file) == Format.BRAT && file.name().endsWith(".ann"))
            .map(file -> file.name().replaceFirst("\\.ann$", ".txt"))
            .collect(Collectors.toSet());
    List<Source> chosen =
        matching.stream().filter(file -> !companions.contains(file.name())).toList();
    if (chosen.isEmpty()) {
      throw new ReferentException(
          path
              + (options.includes().isEmpty()
                  ? ": the folder has no file with a known extension; choose some with --include"
                  : ": no file in the folder matches --include"));
    }
    boolean byExtension =
        options.includes().isEmpty() && options.format() == null && !options.labelled();
    return new Listing(chosen, byExtension ? files.size() - matching.size() : 0);
  }

  /** Leaves out hidden files, and links to folders, which could lead in a circle. */
  private static void collect(Path folder, String prefix, List<Source> files) {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.toList()) {
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")) {
          continue;
        }
        if (!Files.isDirectory(entry)) {
          files.add(new Source(entry, prefix + name, true));
        } else if (!Files.isSymbolicLink(entry)) {
          collect(entry, prefix + name + "/", files);
        }
      }
    } catch (IOException e) {
      throw FileProblems.of(folder, e);
    }
  }

  private static Predicate<Source> filter(ReadOptions options) {
    if (!options.includes().isEmpty()) {
      List<PathMatcher> globs =
          options.includes().stream()
              .map(glob -> glob.startsWith("**/") ? glob.substring(3) : glob)
              .flatMap(glob -> Stream.of(glob, "**/" + glob))
              .map(glob -> FileSystems.getDefault().getPathMatcher("glob:" + glob))
              .toList();
      return file -> globs.stream().anyMatch(glob -> glob.matches(Path.of(file.name())));
    }
    Format stated = options.format();
    if (stated != null) {
      return file ->
          Format.ofFileName(file.name()).map(stated::equals).orElse(!stated.isStandOff());
    }
    return file ->
        Format.ofFileName(file.name())
            .filter(format -> !options.labelled() || format != Format.TEXT)
            .isPresent();
  }
}
