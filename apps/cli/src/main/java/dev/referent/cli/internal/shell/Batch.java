package dev.referent.cli.internal.shell;

import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;

/** Runs a task on each document that is read. A document that fails does not stop the others. */
public final class Batch implements AutoCloseable {
  private final Terminal terminal;
  private final ReadOptions options;
  private final InOrder inOrder;

  public Batch(Terminal terminal, ReadOptions options, int threads) {
    this.terminal = terminal;
    this.options = options;
    this.inOrder = new InOrder(threads);
  }

  /**
   * Returns once the sources are read, which may be before their results are delivered.
   *
   * @param task runs on any thread, and returns a delivery that runs in the documents' order
   * @param failed hears of each failure in that same order, after it has been reported
   */
  public void submit(
      List<Source> sources,
      Function<SourceDocument, Runnable> task,
      Consumer<BadDocumentException> failed) {
    submit(sources, checksum -> true, task, failed);
  }

  /**
   * Returns whether the list of documents left any out.
   *
   * @param admits hears of each document or fault with its file's checksum so far, and may have it
   *     passed over
   */
  public boolean submit(
      List<Source> sources,
      LongPredicate admits,
      Function<SourceDocument, Runnable> task,
      Consumer<BadDocumentException> failed) {
    Consumer<BadDocumentException> report =
        failure -> {
          terminal.fail(failure);
          failed.accept(failure);
        };
    try (DocumentCursor cursor = new DocumentCursor(sources, terminal.in(), options)) {
      cursor.forEach(
          document -> {
            if (admits.test(cursor.checksum())) {
              inOrder.submit(
                  document.document().text().length(), () -> attempt(document, task, report));
            }
          },
          failure -> {
            if (admits.test(cursor.checksum())) {
              inOrder.submit(failure.layout().characters(), () -> () -> report.accept(failure));
            }
          });
      return cursor.leftAnyOut();
    }
  }

  public ReadOptions options() {
    return options;
  }

  public void then(Runnable delivery) {
    inOrder.then(delivery);
  }

  public void finish() {
    inOrder.finish();
  }

  @Override
  public void close() {
    inOrder.close();
  }

  private Runnable attempt(
      SourceDocument document,
      Function<SourceDocument, Runnable> task,
      Consumer<BadDocumentException> report) {
    try {
      Runnable delivery = task.apply(document);
      return () -> {
        terminal.warn(document, document.warnings());
        try {
          delivery.run();
        } catch (OutOfMemoryError e) {
          report.accept(failure(document, e));
        }
      };
    } catch (UsageException e) {
      throw e;
    } catch (RuntimeException | VirtualMachineError e) {
      return () -> report.accept(failure(document, e));
    }
  }

  private static BadDocumentException failure(SourceDocument document, Throwable cause) {
    BadDocumentException failure = new BadDocumentException(document, Terminal.describe(cause));
    failure.initCause(cause);
    return failure;
  }
}
