package dev.referent.server.internal;

import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;

/** Bounds the requests in hand and the cores in use. */
@SuppressWarnings("FutureReturnValueIgnored") // The reply carries every failure.
final class Workers {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

  /** Whether none, some or all of the threads go on with work that they were told to stop. */
  enum Health {
    OK,
    DEGRADED,
    STUCK
  }

  private final Limits limits;
  private final Queue<Future<Reply>> inHand = new ConcurrentLinkedQueue<>();
  private final ExecutorService pool;
  private final Map<Thread, CompletableFuture<Long>> toldToStopAt = new ConcurrentHashMap<>();

  Workers(Limits limits) {
    this.limits = limits;
    pool = Executors.newFixedThreadPool(limits.threads());
  }

  /** Work is interrupted when the caller fails its reply. */
  synchronized CompletableFuture<Reply> submit(Supplier<Reply> work) {
    if (inHand.stream().filter(each -> !each.isDone()).count() - limits.threads()
        >= limits.queue()) {
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          "the server is busy, with " + limits.queue() + " requests waiting; try again");
    }
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    CompletableFuture<Long> stopped = new CompletableFuture<>();
    inHand.add(reply);
    Future<?> task = pool.submit(() -> run(work, reply, stopped));
    reply.whenComplete(
        (answer, failure) -> {
          inHand.removeIf(Future::isDone);
          stopped.complete(System.nanoTime());
          task.cancel(true);
        });
    return reply;
  }

  private void run(
      Supplier<Reply> work, CompletableFuture<Reply> reply, CompletableFuture<Long> stopped) {
    toldToStopAt.put(Thread.currentThread(), stopped);
    try {
      reply.complete(work.get());
    } catch (RuntimeException | Error e) {
      reply.completeExceptionally(e);
    } finally {
      toldToStopAt.remove(Thread.currentThread());
    }
  }

  Health health() {
    long now = System.nanoTime();
    long patience = Math.min(TIME_TO_STOP.toNanos(), limits.timeout().toNanos());
    long stuck =
        toldToStopAt.values().stream().filter(time -> now - time.getNow(now) > patience).count();
    return stuck == 0 ? Health.OK : stuck < limits.threads() ? Health.DEGRADED : Health.STUCK;
  }

  void close() {
    pool.shutdownNow();
  }
}
