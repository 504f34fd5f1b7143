package dev.referent.server.internal;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Bounds the requests in hand, the cores in use and the time for each. */
final class Workers {
  private final Limits limits;
  private final Semaphore places;
  private final ExecutorService pool;
  private volatile boolean closing;

  Workers(Limits limits) {
    this.limits = limits;
    places = new Semaphore(limits.threads() + limits.queue());
    pool = Executors.newFixedThreadPool(limits.threads());
  }

  /** Taken before a body is read, so that waiting requests hold bounded memory. */
  void enter() {
    if (closing || !places.tryAcquire()) {
      throw new Refusal(
          Refusal.UNAVAILABLE,
          closing
              ? "the server is shutting down"
              : "the server is busy, with " + limits.queue() + " requests waiting; try again");
    }
  }

  void leave() {
    places.release();
  }

  /** The time limit includes the wait. Work that passes it is interrupted. */
  Reply run(Callable<Reply> work) {
    Future<Reply> reply = pool.submit(work);
    try {
      return reply.get(limits.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new Refusal(
          Refusal.UNAVAILABLE,
          "the request passed the time limit of "
              + limits.timeout().toMillis() / 1000.0
              + " s; send less at once, or raise --timeout");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal(Refusal.UNAVAILABLE, "the server is shutting down");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError) {
        throw new Refusal(Refusal.UNAVAILABLE, "the server ran out of memory; send less at once");
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    } finally {
      reply.cancel(true);
    }
  }

  /**
   * Refuses new requests, and waits for those under way. A stalled client is not waited for
   * forever.
   */
  void drain() {
    closing = true;
    try {
      if (places.tryAcquire(
          limits.threads() + limits.queue(),
          2 * limits.timeout().toMillis(),
          TimeUnit.MILLISECONDS)) {
        pool.shutdown();
      } else {
        pool.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
