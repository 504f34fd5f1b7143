package dev.referent.cli.internal.output;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.Writing;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One output, which takes documents and failures in order. A file is opened on first use. */
final class Destination implements AutoCloseable {
  private final Terminal terminal;
  private final @Nullable Path target;
  private final DocumentWriter writer;
  private final Checkpoint start;
  // The reading thread adds each document's digest, and the writing thread takes it.
  private final Queue<Long> digests = new ConcurrentLinkedQueue<>();
  private @Nullable OutputFile file;
  private long digest;
  private long read;
  private long delivered;
  private long failed;
  private boolean anyText;
  private boolean closed;

  /** A null target is standard output. */
  Destination(
      Terminal terminal,
      @Nullable Path target,
      DocumentWriter writer,
      long settings,
      boolean resume) {
    this.terminal = terminal;
    this.target = target;
    this.writer = writer;
    digest = settings;
    start =
        Optional.ofNullable(resume ? target : null)
            .flatMap(Checkpoint::read)
            .orElse(new Checkpoint(0, 0, digest, 0, writer.state()));
    writer.restore(start.writerState());
    delivered = start.documents();
    failed = start.failed();
    anyText = delivered > failed;
  }

  /** Hears of each document as it is read, and says whether an earlier run has left it to do. */
  boolean admits(Object... fingerprint) {
    if (target == null) {
      return true;
    }
    digest = Digest.of(digest, List.of(fingerprint));
    if (++read > start.documents()) {
      return digests.add(digest);
    }
    if (read == start.documents() && digest != start.digest()) {
      throw otherRun();
    }
    return false;
  }

  void endOfInput() {
    if (read < start.documents()) {
      throw otherRun();
    }
  }

  /** Opens the file now, so that one that cannot be written fails before the work. */
  synchronized void open() {
    if (target != null && file == null && !closed) {
      file = new OutputFile(target, start.bytes());
    }
  }

  void write(Annotated annotated, Consumer<String> dropped) {
    // Standard input with nothing on it reads as one blank text.
    anyText |=
        !annotated.source().location().equals(Source.STANDARD_INPUT.toString())
            || !annotated.document().text().isBlank();
    emit(out -> writer.write(annotated, out, dropped));
  }

  void writeFailure(BadDocumentException failure, Consumer<String> dropped) {
    failed++;
    emit(out -> writer.writeFailure(failure, out, dropped));
  }

  boolean isUnused() {
    return delivered == 0;
  }

  boolean hasFailures() {
    return failed > 0;
  }

  /**
   * Where every document failed, or none was selected, the file stays as it was.
   *
   * @param beforeReplacing is shown the draft, and may refuse by throwing
   */
  synchronized void finish(boolean selected, Consumer<Path> beforeReplacing) {
    if (target == null) {
      terminal.print(writer.tail());
    }
    if (target == null || closed) {
      return;
    }
    if (start.failed() > 0) {
      terminal.fail(
          new ReferentException(
              target
                  + ": "
                  + Printable.count(start.failed(), "document")
                  + " had failed before the run was resumed"));
    }

    if (failed < delivered || (failed == 0 && selected)) {
      if (!anyText) {
        Overwrites.requireNothingLost(target);
      }
      open();
      Objects.requireNonNull(file).write(writer.tail());
      beforeReplacing.accept(OutputFile.draftFor(target));
      file.commit();
    } else if (file != null) {
      file.abandon();
    }
    close();
  }

  /** The reading thread may give up while deliveries are still on their way. */
  @Override
  public synchronized void close() {
    closed = true;
    if (file != null) {
      file.close();
      file = null;
    }
  }

  private synchronized void emit(Writing writing) {
    if (closed) {
      return;
    }
    String text = Writing.toText(writing);
    open();
    if (file == null) {
      terminal.print(text);
      delivered++;
      return;
    }
    long bytes = file.write(text);
    long upToHere = digests.remove();
    // Most files of a folder hold one document, and have nothing to resume from.
    if (++delivered > 1) {
      file.save(new Checkpoint(delivered, failed, upToHere, bytes, writer.state()));
    }
  }

  private UsageException otherRun() {
    return new UsageException(
        target
            + ": the run that was cut off had other input or options; repeat them, or leave out --resume");
  }
}
