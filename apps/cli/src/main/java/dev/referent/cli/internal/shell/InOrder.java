package dev.referent.cli.internal.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does work on several threads, and delivers the results one at a time in the order given. */
public final class InOrder implements AutoCloseable {
  /** Roughly the most text in hand at once, however many threads there are. */
  private static final int CHARACTERS_IN_HAND = 4_000_000;

  private final int threads;
  private final int slots;
  private final Semaphore free;
  private final ExecutorService workers;
  private final ExecutorService courier = Executors.newSingleThreadExecutor(InOrder::daemon);
  private volatile @Nullable Throwable failure;

  public InOrder(int threads) {
    this.threads = threads;
    slots = (int) Math.min(4L * threads, 4096);
    free = new Semaphore(slots);
    workers = Executors.newFixedThreadPool(threads, InOrder::daemon);
  }

  /**
   * Waits while too much is in hand. Delivery does not wait for the next call, so a line of
   * standard input is answered while the caller is blocked on the one after it.
   *
   * @param work runs on any thread, and returns the delivery of its result
   */
  public void submit(int characters, Supplier<Runnable> work) {
    if (threads == 1) {
      work.get().run();
      return;
    }
    int share = (int) Math.min(slots, 1 + (long) characters * slots / CHARACTERS_IN_HAND);
    free.acquireUninterruptibly(share);
    throwFailure();
    CompletableFuture<Runnable> delivery = CompletableFuture.supplyAsync(work, workers);
    courier.execute(
        () -> {
          try {
            if (failure == null) {
              delivery.join().run();
            }
          } catch (RuntimeException | Error e) {
            failure = e instanceof CompletionException ? e.getCause() : e;
          } finally {
            free.release(share);
          }
        });
  }

  /** Runs the delivery after all that was submitted before it. */
  public void then(Runnable delivery) {
    submit(0, () -> delivery);
  }

  /** Waits for every delivery. */
  public void finish() {
    free.acquireUninterruptibly(slots);
    free.release(slots);
    throwFailure();
  }

  @Override
  public void close() {
    workers.shutdownNow();
    courier.shutdownNow();
  }

  private void throwFailure() {
    if (failure instanceof RuntimeException e) {
      throw e;
    }
    if (failure instanceof Error e) {
      throw e;
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    return thread;
  }
}
