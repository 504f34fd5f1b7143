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
import java.util.Objects;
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
   * @param skipped links to folders, which could lead in a circle, and pipes and devices, which
   *     might never end
   * @param failures one for each folder that cannot be listed
   */
  public record Listing(
      List<Source> sources, int passedOver, List<Path> skipped, List<ReferentException> failures) {
    /** For a caller that cannot do without any part. */
    public List<Source> whole() {
      if (!failures.isEmpty()) {
        throw failures.get(0);
      }
      return sources;
    }
  }

  /** Leaves out hidden files. */
  public static Listing list(Path path, ReadOptions options) {
    Listing all = new Listing(new ArrayList<>(), 0, new ArrayList<>(), new ArrayList<>());
    if (!Files.isDirectory(path)) {
      all.sources.add(Source.of(path));
      return all;
    }
    collect(path, "", all);
    List<Source> matching =
        all.sources.stream()
            .filter(filter(options))
            .sorted(Comparator.comparing(Source::name))
            .toList();
    Set<Path> companions =
        matching.stream()
            .flatMap(file -> options.companionOf(file).stream())
            .collect(Collectors.toSet());
    List<Source> chosen = new ArrayList<>();
    for (Source source : matching) {
      Path file = Objects.requireNonNull(source.path());
      if (FileProblems.isSpecial(file)) {
        all.skipped.add(file);
      } else if (!companions.contains(file)) {
        chosen.add(source);
      }
    }
    if (chosen.isEmpty() && all.failures.isEmpty()) {
      all.failures.add(
          new ReferentException(
              path
                  + (options.includes().isEmpty()
                      ? ": the folder has no file with a known extension; choose some with --include"
                      : ": no file in the folder matches --include")));
    }
    boolean byExtension =
        options.includes().isEmpty() && options.format() == null && !options.labelled();
    return new Listing(
        chosen,
        byExtension && !chosen.isEmpty() ? all.sources.size() - matching.size() : 0,
        all.skipped,
        all.failures);
  }

  private static void collect(Path folder, String prefix, Listing all) {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")) {
          continue;
        }
        if (!Files.isDirectory(entry)) {
          all.sources.add(new Source(entry, prefix + name, true));
        } else if (Files.isSymbolicLink(entry)) {
          all.skipped.add(entry);
        } else {
          collect(entry, prefix + name + "/", all);
        }
      }
    } catch (IOException e) {
      all.failures.add(FileProblems.of(folder, e));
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
