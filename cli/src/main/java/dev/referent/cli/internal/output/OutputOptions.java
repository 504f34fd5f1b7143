package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where documents go, and the run that takes them there. */
public final class OutputOptions {
  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "The output's format: text, jsonl, conll or conllu. Default: by the extension of -o.")
  @Nullable Format to;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "A file to write, or a folder in which to mirror the input's files.")
  @Nullable String output;

  private final Set<String> reportedAsDropped = new HashSet<>();

  public Optional<Format> format() {
    return to != null || output == null ? Optional.ofNullable(to) : Format.ofFileName(output);
  }

  /** Writes what {@code task} makes of each document, with a new writer for each file. */
  public void write(
      Terminal terminal,
      Batch batch,
      List<Source> sources,
      Format format,
      Supplier<DocumentWriter> writers,
      Function<SourceDocument, Annotated> task) {
    if (sources.isEmpty()) {
      return;
    }
    Deque<Destination> unfinished = new ConcurrentLinkedDeque<>();
    try {
      for (OutputPlan.Part part : OutputPlan.of(output, sources, format)) {
        Destination destination = new Destination(terminal, part.target(), writers.get());
        unfinished.add(destination);
        batch.then(destination::open);
        batch.submit(
            part.sources(),
            source -> {
              Annotated annotated = task.apply(source);
              return () -> deliver(terminal, annotated, destination, format);
            },
            destination::writeFailure);
        batch.then(
            () -> {
              if (destination.isUnused()) {
                terminal.warn(part.sources().get(0) + ": there is no document in it");
              }
              destination.finish();
              unfinished.remove(destination);
            });
      }
      batch.finish();
    } finally {
      unfinished.forEach(Destination::close);
    }
  }

  private void deliver(
      Terminal terminal, Annotated annotated, Destination destination, Format format) {
    Resolution resolution = annotated.resolution();
    if (resolution != null) {
      terminal.warn(annotated.source(), resolution.warnings());
    }
    List<String> dropped = new ArrayList<>();
    destination.write(annotated, dropped::add);
    dropped.removeIf(kind -> !reportedAsDropped.add(kind));
    if (!dropped.isEmpty()) {
      terminal.warn(
          annotated.source().location()
              + ": dropped, here and from now on, what "
              + format
              + " cannot hold: "
              + String.join("; ", dropped));
    }
  }
}
