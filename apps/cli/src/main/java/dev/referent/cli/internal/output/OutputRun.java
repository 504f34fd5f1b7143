package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes documents from their sources to their outputs, past those that an earlier run has done. */
final class OutputRun implements AutoCloseable {
  private final Terminal terminal;
  private final Batch batch;
  private final Job job;
  private final Counts counts;
  private final long settings;
  private final long selection;
  private final boolean resume;
  private final Set<String> reportedAsDropped = new HashSet<>();
  private final Set<Destination> unfinished = ConcurrentHashMap.newKeySet();

  /** {@code settings} differs between two runs that would write different results. */
  OutputRun(Terminal terminal, Batch batch, Job job, Counts counts, long settings, boolean resume) {
    this.terminal = terminal;
    this.batch = batch;
    this.job = job;
    this.counts = counts;
    this.settings = settings;
    this.resume = resume;
    selection = batch.options().docs() == null ? 0 : Digest.of(batch.options().docs());
  }

  /** A null target is standard output. */
  void toFile(List<Source> sources, @Nullable Path target) {
    if (sources.isEmpty()) {
      return;
    }
    Part part = new Part(target, false);
    batch.then(part.destination::open);
    part.submit(sources, draft -> {});
  }

  void toFolder(List<Source> sources, Path folder, Ledger ledger, Overwrites overwrites) {
    Map<Path, Source> mirror = new LinkedHashMap<>();
    Mirror.names(sources, job)
        .forEach(
            (name, source) -> {
              try {
                Path target = folder.resolve(name);
                overwrites.requireUnread(target);
                if (FileProblems.isSpecial(target)) {
                  throw new InvalidPathException(name, "not a regular file");
                }
                mirror.put(target, source);
              } catch (InvalidPathException e) {
                terminal.fail(
                    new ReferentException(
                        folder + "/" + name + ": cannot write: " + e.getReason(), e));
                counts.failed();
                counts.fileEnded();
              }
            });
    mirror.forEach((target, source) -> mirror(source, target, ledger));
  }

  void toBrat(List<Source> sources, BratFolder folder) {
    for (Source source : sources) {
      batch.submit(
          List.of(source),
          document -> {
            long input =
                Digest.of(
                    settings,
                    document.document().text(),
                    document.document().turns(),
                    document.document().sentences(),
                    document.givenMentions(),
                    document.layout().hints());
            if (resume && folder.has(document, input)) {
              return counts::skipped;
            }
            Annotated annotated = counts.watching(document, job.task());
            List<String> dropped = new ArrayList<>();
            folder.write(annotated, input, dropped::add);
            return () -> deliver(annotated, dropped::forEach);
          },
          failure -> counts.failed());
      batch.then(counts::fileEnded);
    }
  }

  @Override
  public void close() {
    unfinished.forEach(Destination::close);
  }

  private void mirror(Source source, Path target, Ledger ledger) {
    long input =
        Digest.of(settings, source.name(), Digest.ofFile(source.path()), companion(source));
    Optional<Ledger.Entry> earlier = ledger.find(target);
    if (resume
        && earlier
            .filter(
                entry ->
                    entry.input() == input
                        && (entry.selection() == 0 || entry.selection() == selection)
                        && entry.output() == Digest.ofFile(target))
            .isPresent()) {
      if (selection != 0) {
        // The list must still meet its documents, or it would report them as missing.
        batch.submit(List.of(source), checksum -> false, document -> () -> {}, failure -> {});
      }
      counts.skipped();
      counts.fileEnded();
      return;
    }
    Part part = new Part(target, true);
    part.submit(
        List.of(source),
        draft -> {
          Ledger.Entry entry =
              new Ledger.Entry(
                  Digest.of(source.name()),
                  part.partial ? selection : 0,
                  part.destination.hasFailures() ? 0 : input,
                  Digest.ofFile(draft));
          Overwrites.requireRedone(target, earlier, entry);
          ledger.record(target, entry);
        });
  }

  private long companion(Source source) {
    return batch.options().companionOf(source).map(Digest::ofFile).orElse(0L);
  }

  private void deliver(Annotated annotated, Consumer<Consumer<String>> writing) {
    Resolution resolution = annotated.resolution();
    if (resolution != null) {
      terminal.warn(annotated.source(), resolution.warnings());
    }
    nameLosses(annotated.source().location(), writing);
    counts.done();
  }

  private void nameLosses(String location, Consumer<Consumer<String>> writing) {
    List<String> dropped = new ArrayList<>();
    writing.accept(dropped::add);
    dropped.removeIf(kind -> !reportedAsDropped.add(kind));
    if (!dropped.isEmpty()) {
      terminal.warn(
          location
              + ": dropped, here and from now on, what "
              + job.format()
              + " cannot hold: "
              + String.join("; ", dropped));
    }
  }

  /** The documents that share one output. */
  private final class Part {
    private final Destination destination;
    private final boolean oneOfMany;
    private volatile boolean partial;
    private boolean broken;
    private long done;

    Part(@Nullable Path target, boolean oneOfMany) {
      this.oneOfMany = oneOfMany;
      destination = new Destination(terminal, target, job.writers().get(), settings, resume);
      unfinished.add(destination);
    }

    void submit(List<Source> sources, Consumer<Path> beforeReplacing) {
      boolean anyLeftOut = false;
      for (Source source : sources) {
        long companion = companion(source);
        anyLeftOut |=
            batch.submit(
                List.of(source),
                checksum -> {
                  boolean admitted = destination.admits(source.name(), companion, checksum);
                  if (!admitted) {
                    counts.skipped();
                  }
                  return admitted;
                },
                document -> {
                  Annotated annotated = counts.watching(document, job.task());
                  return () -> {
                    deliver(
                        annotated, dropped -> guarded(() -> destination.write(annotated, dropped)));
                    done++;
                  };
                },
                failure -> {
                  counts.failed();
                  nameLosses(
                      source.toString(),
                      dropped -> guarded(() -> destination.writeFailure(failure, dropped)));
                });
        batch.then(counts::fileEnded);
      }
      partial = anyLeftOut;
      destination.endOfInput();
      batch.then(
          () -> {
            if (destination.isUnused() && selection == 0) {
              terminal.warn(sources.get(0) + ": there is no document in it");
            }
            guarded(() -> destination.finish(!partial, beforeReplacing));
            counts.lost(broken ? done : 0);
            unfinished.remove(destination);
          });
    }

    /** A file that cannot be written does not stop the others of its folder. */
    private void guarded(Runnable writing) {
      try {
        writing.run();
      } catch (ReferentException e) {
        if (!oneOfMany) {
          throw e;
        }
        terminal.fail(e);
        broken = true;
        destination.close();
      }
    }
  }
}
