package dev.referent.cli.internal.output;

import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Counts a run's documents, for its progress bar and its closing line. */
final class Counts implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final int CHARACTERS_OF_A_LONG_DOCUMENT = 20_000;

  private final Terminal terminal;
  private final @Nullable ProgressBar bar;
  private final boolean withProgress;
  private final boolean byFiles;
  private final AtomicReference<@Nullable Thread> watched = new AtomicReference<>();
  private long linkedFolders;
  private final AtomicLong done = new AtomicLong();
  private final AtomicLong skipped = new AtomicLong();
  private final AtomicLong failed = new AtomicLong();

  /** A stream's length is unknown, so its bar only counts. */
  Counts(Terminal terminal, int files, boolean withProgress, boolean withBar) {
    this.withProgress = withProgress;
    this.terminal = terminal;
    byFiles = files > 1;
    bar =
        !withBar
            ? null
            : new ProgressBarBuilder()
                .setTaskName(byFiles ? "files" : "documents")
                .setInitialMax(byFiles ? files : -1)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(this::showBar, WIDTH))
                .build();
  }

  /** Runs the task. One long document at a time shows how far it is, in place of the bar. */
  <T> T watching(SourceDocument source, BiFunction<SourceDocument, DoubleConsumer, T> task) {
    if (!withProgress || source.document().text().length() < CHARACTERS_OF_A_LONG_DOCUMENT) {
      return task.apply(source, share -> {});
    }
    Thread own = Thread.currentThread();
    try {
      return task.apply(
          source,
          share -> {
            if (watched.compareAndSet(null, own) || watched.get() == own) {
              terminal.showStatus(Printable.quote(source.key()) + ": " + (int) (100 * share) + "%");
            }
          });
    } finally {
      if (watched.compareAndSet(own, null)) {
        terminal.showStatus("");
      }
    }
  }

  private void showBar(String line) {
    if (watched.get() == null) {
      terminal.showStatus(line);
    }
  }

  void done() {
    count(done);
  }

  void skipped() {
    count(skipped);
  }

  void failed() {
    count(failed);
  }

  void leftOut(Inputs inputs) {
    skipped.addAndGet(inputs.skipped().size());
    failed.addAndGet(inputs.failed());
    linkedFolders = inputs.skipped().stream().filter(Files::isDirectory).count();
  }

  /** For documents that were done, but whose file could not be kept. */
  void lost(long documents) {
    done.addAndGet(-documents);
    failed.addAndGet(documents);
  }

  void fileEnded() {
    if (bar != null && byFiles) {
      bar.step();
    }
  }

  /** One document needs no count. */
  void report(boolean always) {
    close();
    if (always || done.get() + skipped.get() + failed.get() > 1) {
      terminal.say(
          done
              + " done, "
              + skipped
              + " skipped, "
              + failed
              + " failed"
              + (linkedFolders == 0
                  ? ""
                  : " (" + Printable.count(linkedFolders, "linked folder") + " not followed)"));
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      terminal.showStatus("");
    }
  }

  private void count(AtomicLong kind) {
    kind.incrementAndGet();
    if (bar != null && !byFiles) {
      bar.step();
    }
  }
}
