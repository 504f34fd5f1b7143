package dev.referent.cli.internal.options;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Words;
import dev.referent.core.ReferentException;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.Folders;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turns the paths on a command line into the sources to read. */
public final class Inputs {
  private Inputs() {}

  /** No path, or "-", is standard input. A folder that fails does not stop the other paths. */
  public static List<Source> list(List<Path> paths, ReadOptions options, Terminal terminal) {
    if (paths.isEmpty()) {
      if (terminal.isInteractive()) {
        terminal.say("reading standard input; end it with Ctrl-D");
      }
      return List.of(Source.STANDARD_INPUT);
    }
    List<Source> sources = new ArrayList<>();
    for (Path path : paths) {
      try {
        sources.addAll(expand(path, options, terminal));
      } catch (ReferentException e) {
        terminal.fail(e);
      }
    }
    return sources;
  }

  /** For an input that the command cannot do without. */
  public static List<Source> require(Path path, ReadOptions options, Terminal terminal) {
    if (!isStandardInput(path) && !Files.exists(path)) {
      throw FileProblems.of(path, new NoSuchFileException(path.toString()));
    }
    return expand(path, options, terminal);
  }

  private static List<Source> expand(Path path, ReadOptions options, Terminal terminal) {
    if (isStandardInput(path)) {
      return List.of(Source.STANDARD_INPUT);
    }
    Folders.Listing listing = Folders.list(path, options);
    if (listing.passedOver() > 0) {
      terminal.warn(
          path
              + ": passed over "
              + Words.count(listing.passedOver(), "file")
              + " of no known extension; see --include");
    }
    return listing.sources();
  }

  private static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }
}
