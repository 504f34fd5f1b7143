package dev.referent.cli.internal.output;

import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Markup;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that say where documents go. */
public final class OutputOptions {
  /** The flags that change no document's result. Any other one tells two runs apart. */
  private static final Set<String> INCIDENTAL =
      Set.of(
          "--output",
          "--to",
          "--resume",
          "--progress",
          "--threads",
          "--include",
          "--docs",
          "--debug");

  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      completionCandidates = WritableFormats.class,
      description =
          "The output's format: ${COMPLETION-CANDIDATES}. Default: by the extension of -o.")
  @Nullable Format to;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "A file to write, or a folder in which to mirror the input's files.")
  @Nullable String output;

  @Option(names = "--resume", description = "Go on with a run that was cut off. Needs -o.")
  boolean resume;

  @Option(
      names = "--progress",
      negatable = true,
      description = "Show progress. Default: on a terminal, with -o or for a long document.")
  @Nullable Boolean progress;

  public Optional<Format> format() {
    Optional<Format> format =
        to != null || output == null ? Optional.ofNullable(to) : Format.ofOutputName(output);
    if (format.isPresent() && !format.get().isWritable()) {
      throw new UsageException(format.get() + " can be read, but not written");
    }
    return format;
  }

  /** For a command that writes its input back, to which a page's extension means a page. */
  public Optional<Format> formatOfText() {
    return to == null && output != null && Markup.ofFileName(output).isPresent()
        ? Optional.of(Format.TEXT)
        : format();
  }

  public void write(Terminal terminal, Batch batch, Inputs inputs, Job job) {
    String path = output == null || output.equals("-") ? null : output;
    if (path == null && (resume || job.format() == Format.BRAT)) {
      throw new UsageException(
          resume
              ? "--resume needs -o"
              : "brat has two files for each document, so it needs -o FOLDER");
    }
    List<Source> sources = inputs.sources();
    Ledger ledger = null;
    if (path != null && (job.format() == Format.BRAT || Mirror.isFolder(path, sources))) {
      ledger = new Ledger(Path.of(path));
      sources = ledger.withoutResults(sources);
    }
    boolean withProgress = Objects.requireNonNullElse(progress, terminal.isInteractive());
    boolean withBar = withProgress && (progress != null || path != null);
    try (Counts counts = new Counts(terminal, sources.size(), withProgress, withBar);
        OutputRun run =
            new OutputRun(terminal, batch, job, counts, path == null ? 0 : settings(job), resume)) {
      counts.leftOut(inputs);
      if (path == null) {
        run.toFile(sources, null);
      } else if (ledger != null && job.format() == Format.BRAT) {
        run.toBrat(sources, new BratFolder(Path.of(path), ledger));
      } else {
        Overwrites overwrites = new Overwrites(command).reads(sources, batch.options());
        if (ledger != null) {
          run.toFolder(sources, Path.of(path), ledger, overwrites);
        } else {
          Path target = Path.of(path);
          overwrites.requireUnread(target);
          // Opened again, standard output would have a second position in its file.
          run.toFile(
              sources, OutputFile.descriptor(target).equals(Optional.of("1")) ? null : target);
        }
      }
      batch.finish();
      counts.report(resume);
    }
  }

  private long settings(Job job) {
    return Digest.of(
        OutputOptions.class.getPackage().getImplementationVersion(),
        command.name(),
        job.format(),
        command.options().stream()
            .filter(option -> !INCIDENTAL.contains(option.longestName()))
            .<Object>map(
                option ->
                    option.getValue() instanceof Path file
                        ? Digest.ofFile(file)
                        : option.<Object>getValue())
            .toList());
  }

  static final class WritableFormats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Format.values()).filter(Format::isWritable).map(Format::toString).iterator();
    }
  }
}
