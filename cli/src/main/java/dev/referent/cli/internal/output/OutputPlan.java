package dev.referent.cli.internal.output;

import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which sources go to which file. */
final class OutputPlan {
  private OutputPlan() {}

  /** Sources that share an output; a null target is standard output. */
  record Part(List<Source> sources, @Nullable Path target) {}

  static List<Part> of(@Nullable String output, List<Source> sources, Format format) {
    if (output == null || output.equals("-")) {
      return List.of(new Part(sources, null));
    }
    Path target = Path.of(output);
    boolean folder =
        output.endsWith("/")
            || Files.isDirectory(target)
            || (!Files.exists(target)
                && Format.ofFileName(output).isEmpty()
                && sources.stream().anyMatch(Source::inFolder));
    if (!folder) {
      OutputFile.requireApart(List.of(target), sources);
      return List.of(new Part(sources, target));
    }
    Map<Path, Source> mirror = mirror(target, sources, format.extension());
    OutputFile.requireApart(mirror.keySet(), sources);
    return mirror.entrySet().stream()
        .map(file -> new Part(List.of(file.getValue()), file.getKey()))
        .toList();
  }

  /** Files that differ only in their extensions, such as a.md and a.txt, keep them. */
  private static Map<Path, Source> mirror(Path folder, List<Source> sources, String extension) {
    Map<String, Long> stems =
        sources.stream().collect(Collectors.groupingBy(OutputPlan::stem, Collectors.counting()));
    Map<Path, Source> mirror = new LinkedHashMap<>();
    for (Source source : sources) {
      Path target =
          folder.resolve(
              (stems.getOrDefault(stem(source), 0L) > 1 ? source.name() : stem(source))
                  + extension);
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
