package dev.referent.core.internal.engine;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The threads that one call may put to work, and the listener to its progress. The caller works
 * too, and others join it only while fewer than its limit are at work on all calls together.
 */
public final class Crew {
  public static final Crew ALONE = new Crew(new AtomicInteger(), 0, done -> {});

  private static final int AHEAD_PER_THREAD = 4;
  private static final int MOST_AHEAD = 256;
  private static final Executor HELPERS = Executors.newCachedThreadPool(Crew::daemon);

  private final AtomicInteger atWork;
  private final int limit;
  private final DoubleConsumer progress;

  /** {@code atWork} is shared between calls, and already counts the caller. */
  public Crew(AtomicInteger atWork, int limit, DoubleConsumer progress) {
    this.atWork = atWork;
    this.limit = limit;
    this.progress = progress;
  }

  /** For the step that takes the work from one share to another. */
  public Crew during(double from, double to) {
    return new Crew(atWork, limit, done -> progress.accept(from + done * (to - from)));
  }

  public void report(int done, int all) {
    progress.accept((double) done / all);
  }

  /**
   * Does the work on any thread, a bounded way ahead. The inputs are drawn and the results are
   * delivered on the caller's thread, in order, so nothing depends on how many helped.
   */
  public <I, O> void inOrder(Iterator<I> inputs, Function<I, O> work, Consumer<O> delivery) {
    int ahead = limit < 2 ? 1 : (int) Math.min(MOST_AHEAD, (long) AHEAD_PER_THREAD * limit);
    Queue<Future<O>> undelivered = new ArrayDeque<>();
    Queue<Runnable> unstarted = new ConcurrentLinkedQueue<>();
    try {
      while (inputs.hasNext() || !undelivered.isEmpty()) {
        Interruption.check();
        while (inputs.hasNext() && undelivered.size() < ahead) {
          I input = inputs.next();
          FutureTask<O> task = new FutureTask<>(() -> work.apply(input));
          undelivered.add(task);
          unstarted.add(task);
          if (undelivered.size() > 1) {
            callForHelp(unstarted);
          }
        }
        Runnable own = undelivered.element().isDone() ? null : unstarted.poll();
        if (own != null) {
          own.run();
        } else {
          delivery.accept(resultOf(undelivered.remove()));
        }
      }
    } finally {
      unstarted.clear();
    }
  }

  /** The same for the numbers below {@code count}, some at a time, with reports of progress. */
  public <O> void inBatches(int count, int size, IntFunction<O> work, Consumer<O> delivery) {
    record Batch<O>(int end, List<O> results) {}
    inOrder(
        IntStream.iterate(0, start -> start < count, start -> start + size).iterator(),
        start -> {
          int end = Math.min(count, start + size);
          return new Batch<>(end, IntStream.range(start, end).mapToObj(work).toList());
        },
        batch -> {
          batch.results.forEach(delivery);
          report(batch.end, count);
        });
  }

  private void callForHelp(Queue<Runnable> unstarted) {
    if (atWork.getAndUpdate(now -> now < limit ? now + 1 : now) < limit) {
      HELPERS.execute(() -> help(unstarted));
    }
  }

  /** Leaves as soon as a new call needs the core. */
  private void help(Queue<Runnable> unstarted) {
    try {
      for (Runnable task; atWork.get() <= limit && (task = unstarted.poll()) != null; ) {
        task.run();
      }
    } finally {
      atWork.decrementAndGet();
    }
  }

  private static <O> O resultOf(Future<O> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Interruption.failure();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) Objects.requireNonNull(e.getCause());
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "referent-crew");
    thread.setDaemon(true);
    return thread;
  }
}
