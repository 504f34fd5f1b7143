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
import java.util.function.Predicate;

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
    submit(sources, fingerprint -> true, task, failed);
  }

  /** {@code admits} hears of each document or fault as it is read, and may have it passed over. */
  public void submit(
      List<Source> sources,
      Predicate<String> admits,
      Function<SourceDocument, Runnable> task,
      Consumer<BadDocumentException> failed) {
    Consumer<BadDocumentException> report =
        failure -> {
          terminal.fail(failure);
          failed.accept(failure);
        };
    try (DocumentCursor cursor =
        new DocumentCursor(
            sources,
            terminal.in(),
            options,
            failure -> {
              if (admits.test(failure.key())) {
                then(() -> report.accept(failure));
              }
            })) {
      cursor.forEach(
          document -> {
            if (admits.test(document.key() + document.document().text().hashCode())) {
              inOrder.submit(
                  document.document().text().length(), () -> attempt(document, task, report));
            }
          });
    }
  }

  public boolean selectsDocuments() {
    return options.docs() != null;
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
        delivery.run();
      };
    } catch (UsageException e) {
      throw e;
    } catch (RuntimeException | VirtualMachineError e) {
      BadDocumentException failure = new BadDocumentException(document, Terminal.describe(e));
      failure.initCause(e);
      return () -> report.accept(failure);
    }
  }
}
