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

/** Names a file in the output folder for each input file. */
final class Mirror {
  private Mirror() {}

  static boolean isFolder(String output, List<Source> sources) {
    Path target = Path.of(output);
    return output.endsWith("/")
        || Files.isDirectory(target)
        || (!Files.exists(target)
            && Format.ofOutputName(output).isEmpty()
            && sources.stream().anyMatch(Source::inFolder));
  }

  /** Files that differ only in their extensions, such as a.md and a.txt, keep them. */
  static Map<String, Source> names(List<Source> sources, Job job) {
    Map<String, Long> stems =
        sources.stream().collect(Collectors.groupingBy(Mirror::stem, Collectors.counting()));
    Map<String, Source> mirror = new LinkedHashMap<>();
    for (Source source : sources) {
      boolean sameName =
          job.keepsExtensions()
              && job.format() == Format.TEXT
              && Format.ofFileName(source.name()).equals(Optional.of(Format.TEXT));
      String name =
          sameName
              ? source.name()
              : (stems.getOrDefault(stem(source), 0L) > 1 ? source.name() : stem(source))
                  + job.format().extension();
      Source other = mirror.putIfAbsent(name, source);
      if (other != null) {
        throw new UsageException(other + " and " + source + " would both be written to " + name);
      }
    }
    return mirror;
  }

  private static String stem(Source source) {
    return source.name().replaceFirst("(?<=[^/])\\.[^./]+$", "");
  }
}
