package dev.referent.cli.internal.pipe;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.tasks.internal.Setup;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Hands requests to the workers, and writes each reply when it is ready. The client puts them in
 * order, and bounds how many are in hand. The first request opens the resolver.
 */
final class Dispatcher implements AutoCloseable {
  private record Opened(Actions actions, ExecutorService workers) {}

  private final Terminal terminal;
  private final Map<Long, Future<?>> inHand = new ConcurrentHashMap<>();
  private @Nullable Opened opened;

  Dispatcher(Terminal terminal) {
    this.terminal = terminal;
  }

  void accept(Request request) {
    if (opened == null) {
      send(request, Reply.blaming(Reply.Status.OPTION, () -> open(request)));
    } else if (request.action().equals("cancel")) {
      Future<?> work = inHand.remove(request.id());
      if (work != null) {
        work.cancel(true);
      }
    } else {
      Actions actions = opened.actions();
      FutureTask<?> work = new FutureTask<>(() -> answer(actions, request), true);
      inHand.put(request.id(), work);
      opened.workers().execute(work);
    }
  }

  private Reply open(Request request) {
    if (!request.action().equals("open")) {
      throw new IllegalArgumentException("the resolver is not open");
    }
    Map<String, String> options = new LinkedHashMap<>(request.options());
    String given = options.remove("threads");
    int threads =
        given == null ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(given);
    Usage.requireAtLeast(1, threads, "threads");
    opened =
        new Opened(
            new Actions(Setup.open(options), threads), Executors.newFixedThreadPool(threads));
    return Reply.ok("");
  }

  private void answer(Actions actions, Request request) {
    Reply reply = actions.answer(request);
    if (inHand.remove(request.id()) == null) {
      return;
    }
    try {
      send(request, reply);
    } catch (OutOfMemoryError e) {
      // Framing copies the result, and the client would wait without end for a lost reply.
      send(request, Reply.failure(Reply.Status.DOCUMENT, e));
    }
  }

  private synchronized void send(Request request, Reply reply) {
    terminal.print(reply.framed(request.id()));
  }

  /** Drops the work in hand, since nobody is left to take it. */
  @Override
  public void close() {
    if (opened != null) {
      inHand.clear();
      opened.workers().shutdownNow();
      opened.actions().setup().close();
    }
  }
}
