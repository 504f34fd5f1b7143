package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Source;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;

/** Takes documents from their sources to their outputs, past those that an earlier run has done. */
final class OutputRun {
  private final Terminal terminal;
  private final Batch batch;
  private final Job job;
  private final Counts counts;
  private final boolean resume;
  private final Set<String> reportedAsDropped = new HashSet<>();

  OutputRun(Terminal terminal, Batch batch, Job job, Counts counts, boolean resume) {
    this.terminal = terminal;
    this.batch = batch;
    this.job = job;
    this.counts = counts;
    this.resume = resume;
  }

  void toFiles(List<OutputPlan.Part> parts) {
    Deque<Destination> unfinished = new ConcurrentLinkedDeque<>();
    try {
      for (OutputPlan.Part part : parts) {
        Optional<Checkpoint> earlier =
            Optional.ofNullable(resume ? part.target() : null).flatMap(Checkpoint::read);
        if (resume && earlier.isEmpty() && part.isMirroredAlready()) {
          counts.skipped();
          counts.fileEnded();
          continue;
        }
        Destination destination = new Destination(terminal, part.target(), job, earlier);
        unfinished.add(destination);
        submit(part.sources(), destination);
        batch.then(
            () -> {
              if (destination.isUnused() && !batch.selectsDocuments()) {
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

  void toBrat(List<Source> sources, BratFolder folder) {
    for (Source source : sources) {
      batch.submit(
          List.of(source),
          document -> {
            if (resume && folder.has(document)) {
              return counts::skipped;
            }
            Annotated annotated = job.task().apply(document);
            List<String> dropped = new ArrayList<>();
            folder.write(annotated, dropped::add);
            return () -> deliver(annotated, dropped::forEach);
          },
          failure -> counts.failed());
      batch.then(counts::fileEnded);
    }
    batch.finish();
  }

  private void submit(List<Source> sources, Destination destination) {
    batch.then(destination::open);
    for (Source source : sources) {
      batch.submit(
          List.of(source),
          fingerprint -> {
            boolean admitted = destination.admits(fingerprint);
            if (!admitted) {
              counts.skipped();
            }
            return admitted;
          },
          document -> {
            Annotated annotated = job.task().apply(document);
            return () -> deliver(annotated, dropped -> destination.write(annotated, dropped));
          },
          failure -> {
            counts.failed();
            destination.writeFailure(failure);
          });
      batch.then(counts::fileEnded);
    }
    destination.endOfInput();
  }

  private void deliver(Annotated annotated, Consumer<Consumer<String>> writing) {
    Resolution resolution = annotated.resolution();
    if (resolution != null) {
      terminal.warn(annotated.source(), resolution.warnings());
    }
    List<String> dropped = new ArrayList<>();
    writing.accept(dropped::add);
    dropped.removeIf(kind -> !reportedAsDropped.add(kind));
    if (!dropped.isEmpty()) {
      terminal.warn(
          annotated.source().location()
              + ": dropped, here and from now on, what "
              + job.format()
              + " cannot hold: "
              + String.join("; ", dropped));
    }
    counts.done();
  }
}
