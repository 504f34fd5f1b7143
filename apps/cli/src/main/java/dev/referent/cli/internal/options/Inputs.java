package dev.referent.cli.internal.options;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.Folders;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * What the paths on a command line stand for.
 *
 * @param skipped the linked folders, pipes and devices inside folders
 * @param failed how many folders gave no files
 */
public record Inputs(List<Source> sources, List<Path> skipped, int failed) {
  /** No path, or "-", is standard input. A folder that fails does not stop the other paths. */
  public static Inputs list(List<Path> paths, ReadOptions options, Terminal terminal) {
    if (paths.isEmpty() && terminal.isInteractive()) {
      terminal.say("reading standard input; end it with Ctrl-D");
    }
    List<Folders.Listing> listings =
        (paths.isEmpty() ? List.of(Path.of("-")) : paths)
            .stream().map(path -> expand(path, options, terminal)).toList();
    listings.forEach(listing -> listing.failures().forEach(terminal::fail));
    return new Inputs(
        listings.stream().flatMap(listing -> listing.sources().stream()).toList(),
        listings.stream().flatMap(listing -> listing.skipped().stream()).toList(),
        listings.stream().mapToInt(listing -> listing.failures().size()).sum());
  }

  /** For an input that the command cannot do without. */
  public static List<Source> require(Path path, ReadOptions options, Terminal terminal) {
    if (!isStandardInput(path) && !Files.exists(path)) {
      throw FileProblems.of(path, new NoSuchFileException(path.toString()));
    }
    return expand(path, options, terminal).whole();
  }

  private static Folders.Listing expand(Path path, ReadOptions options, Terminal terminal) {
    if (isStandardInput(path)) {
      return new Folders.Listing(List.of(Source.STANDARD_INPUT), 0, List.of(), List.of());
    }
    Folders.Listing listing = Folders.list(path, options);
    if (listing.passedOver() > 0) {
      terminal.warn(
          path
              + ": passed over "
              + Printable.count(listing.passedOver(), "file")
              + " of no known extension; see --include");
    }
    for (Path skipped : listing.skipped()) {
      terminal.warn(
          skipped
              + ": skipped, since it is "
              + (Files.isDirectory(skipped) ? "a link to a folder" : "not a regular file")
              + "; name it to have it read");
    }
    return listing;
  }

  private static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }
}
