package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where documents go. */
public final class OutputOptions {
  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "The output's format: text, jsonl, conll, conllu, brat, html, csv or entities. Default: by the extension of -o.")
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
      description = "Show a progress bar. Default: on a terminal, with -o.")
  @Nullable Boolean progress;

  public Optional<Format> format() {
    Optional<Format> format =
        to != null || output == null ? Optional.ofNullable(to) : Format.ofOutputName(output);
    if (format.isPresent() && !format.get().isWritable()) {
      throw new UsageException(format.get() + " can be read, but not written");
    }
    return format;
  }

  public void write(Terminal terminal, Batch batch, List<Source> sources, Job job) {
    String path = "-".equals(output) ? null : output;
    if (path == null && (resume || job.format() == Format.BRAT)) {
      throw new UsageException(
          resume
              ? "--resume needs -o"
              : "brat has two files for each document, so it needs -o FOLDER");
    }
    try (Counts counts =
        new Counts(
            terminal,
            sources.size(),
            Objects.requireNonNullElse(progress, terminal.isInteractive() && path != null))) {
      OutputRun run = new OutputRun(terminal, batch, job, counts, resume);
      if (path != null && job.format() == Format.BRAT) {
        run.toBrat(sources, new BratFolder(Path.of(path)));
      } else if (!sources.isEmpty()) {
        run.toFiles(OutputPlan.of(path, sources, job));
      }
      counts.report(resume);
    }
  }
}
