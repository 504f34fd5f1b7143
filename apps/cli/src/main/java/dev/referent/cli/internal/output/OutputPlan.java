package dev.referent.cli.internal.output;

import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which sources go to which file. */
final class OutputPlan {
  private OutputPlan() {}

  /** Sources that share an output; a null target is standard output. */
  record Part(List<Source> sources, @Nullable Path target, boolean mirrored) {
    /** A file appears whole or not at all, so one that is no older than its source is done. */
    boolean isMirroredAlready() {
      Path source = sources.get(0).path();
      return mirrored
          && target != null
          && source != null
          && Files.isRegularFile(target)
          && target.toFile().lastModified() >= source.toFile().lastModified();
    }
  }

  static List<Part> of(@Nullable String output, List<Source> sources, Job job) {
    if (output == null) {
      return List.of(new Part(sources, null, false));
    }
    Path target = Path.of(output);
    boolean folder =
        output.endsWith("/")
            || Files.isDirectory(target)
            || (!Files.exists(target)
                && Format.ofOutputName(output).isEmpty()
                && sources.stream().anyMatch(Source::inFolder));
    if (!folder) {
      OutputFile.requireApart(List.of(target), sources);
      return List.of(new Part(sources, target, false));
    }
    Map<Path, Source> mirror = mirror(target, sources, job);
    OutputFile.requireApart(mirror.keySet(), sources);
    return mirror.entrySet().stream()
        .map(file -> new Part(List.of(file.getValue()), file.getKey(), true))
        .toList();
  }

  /** Files that differ only in their extensions, such as a.md and a.txt, keep them. */
  private static Map<Path, Source> mirror(Path folder, List<Source> sources, Job job) {
    Map<String, Long> stems =
        sources.stream().collect(Collectors.groupingBy(OutputPlan::stem, Collectors.counting()));
    Map<Path, Source> mirror = new LinkedHashMap<>();
    for (Source source : sources) {
      boolean sameName =
          job.keepsExtensions()
              && job.format() == Format.TEXT
              && Format.ofFileName(source.name()).equals(Optional.of(Format.TEXT));
      Path target =
          folder.resolve(
              sameName
                  ? source.name()
                  : (stems.getOrDefault(stem(source), 0L) > 1 ? source.name() : stem(source))
                      + job.format().extension());
      Source other = mirror.putIfAbsent(target, source);
      if (other != null) {
        throw new UsageException(other + " and " + source + " would both be written to " + target);
      }
    }
    return mirror;
  }

  private static String stem(Source source) {
    return source.name().replaceFirst("(?<=[^/])\\.[^./]+$", "");
  }
}
