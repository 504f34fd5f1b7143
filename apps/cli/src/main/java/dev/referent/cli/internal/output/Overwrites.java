package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Holds one rule for every command: an output replaces no file that the run reads, and no result
 * that the run did not redo.
 */
public final class Overwrites {
  private final Set<Path> read = new HashSet<>();

  /** Every file that a flag names counts as read, so a new flag needs no word here. */
  public Overwrites(CommandSpec command) {
    for (OptionSpec option : command.options()) {
      if (!option.longestName().equals("--output") && option.getValue() instanceof Path file) {
        reads(file);
      }
    }
  }

  public Overwrites reads(Path file) {
    read.add(OutputFile.real(file));
    return this;
  }

  public Overwrites reads(List<Source> sources, ReadOptions options) {
    for (Source source : sources) {
      reads(Objects.requireNonNullElse(source.path(), Path.of("/dev/stdin")));
      options.companionOf(source).ifPresent(this::reads);
    }
    return this;
  }

  /** Call it before any work. It knows a file under whatever name. */
  public void requireUnread(Path target) {
    if (Files.isRegularFile(target) && read.contains(OutputFile.real(target))) {
      throw new UsageException("-o would overwrite the input " + target);
    }
  }

  /** Whether the file holds something that writing it would lose. */
  static boolean holdsResults(Path target) {
    return !OutputFile.isStream(target) && target.toFile().length() > 0;
  }

  static void requireNothingLost(Path target) {
    if (holdsResults(target)) {
      throw kept(target, "the input has no document");
    }
  }

  /** In a folder, the user did not name the file, and so may not know what it holds. */
  static void requireRedone(Path target, Optional<Ledger.Entry> earlier, Ledger.Entry now) {
    if (!holdsResults(target)) {
      return;
    }
    if (earlier.filter(entry -> entry.source() != now.source()).isPresent()) {
      throw kept(target, "it holds the results of another input file");
    }
    if (now.selection() != 0
        && earlier.filter(entry -> entry.selection() == now.selection()).isEmpty()) {
      throw kept(target, "it may hold results for documents that --docs leaves out");
    }
  }

  private static ReferentException kept(Path target, String reason) {
    return new ReferentException(
        target + ": left as it was, since " + reason + "; delete it, or choose another -o");
  }
}
