package dev.referent.server.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.Printable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Takes each request past the guards to its route, and turns a failure into a status. */
@SuppressWarnings("FutureReturnValueIgnored") // Every stage ends in Jetty's callback.
final class Router extends Handler.Abstract {
  private static final int STAGES = 3;

  private final Map<String, Reply> pages;
  private final Map<String, Function<Call, Reply>> routes;
  private final Limits limits;
  private final Access access;
  private final Uploads uploads;
  private final Workers workers;
  private final Semaphore underWay = new Semaphore(Integer.MAX_VALUE);
  private volatile boolean closing;

  Router(
      Map<String, Reply> pages,
      Map<String, Function<Call, Reply>> routes,
      Limits limits,
      Access access) {
    this.pages = pages;
    this.routes = routes;
    this.limits = limits;
    this.access = access;
    uploads = new Uploads(limits);
    workers = new Workers(limits);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Exchange exchange = new Exchange(request, response, limits, uploads);
    String path = request.getHttpURI().getPath().replaceFirst("(?<=.)/$", "");
    Callback done =
        underWay.tryAcquire() ? Callback.from(callback, () -> underWay.release()) : callback;
    CompletableFuture.completedFuture(path)
        .thenCompose(route -> answer(route, request, exchange))
        .exceptionally(failure -> refuse(path, request, failure))
        // Not on a worker's thread, where an interrupt could close the connection.
        .thenAcceptAsync(reply -> exchange.send(reply, done), request.getContext())
        .exceptionally(
            failure -> {
              done.failed(failure);
              return null;
            });
    return true;
  }

  private CompletableFuture<Reply> answer(String path, Request request, Exchange exchange) {
    access.requireOwn(Request.getServerName(request), request.getHeaders().get(HttpHeader.ORIGIN));
    if (request.getMethod().matches("GET|HEAD")) {
      return CompletableFuture.completedFuture(page(path));
    }
    Function<Call, Reply> route = routes.get(path);
    if (route == null || !request.getMethod().equals("POST")) {
      throw noSuchRoute();
    }
    access.requireToken(request.getHeaders().get(HttpHeader.AUTHORIZATION));
    if (closing) {
      throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE_503, "the server is shutting down");
    }
    return exchange
        .body()
        .thenCompose(
            body -> {
              Call call = Call.of(request, body);
              CompletableFuture<Reply> reply = workers.submit(() -> route.apply(call));
              exchange.watch(reply, call.progress());
              return reply;
            });
  }

  private Reply page(String path) {
    Workers.Health health = workers.health();
    boolean live = health != Workers.Health.STUCK;
    return switch (path) {
      case "/health" -> probe(live, Reply.JSON, "{\"status\":\"" + Printable.lower(health) + "\"}");
      case "/ping" -> probe(true, Reply.TEXT, "pong");
      case "/live" -> probe(live, Reply.TEXT, live ? "live" : "stuck");
      case "/ready" ->
          probe(live && !closing, Reply.TEXT, live && !closing ? "ready" : "not ready");
      default -> Optional.ofNullable(pages.get(path)).orElseThrow(Router::noSuchRoute);
    };
  }

  private static Reply probe(boolean well, String type, String line) {
    return Reply.of(
        well ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503, type, line + "\n");
  }

  private static Refusal noSuchRoute() {
    return new Refusal(HttpStatus.NOT_FOUND_404, "no such route; /openapi.json lists them");
  }

  private Reply refuse(String path, Request request, Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return refuse(path, request, failure.getCause());
    } else if (path.equals(PageApi.PATH)) {
      return VisitorWords.reply(refusal(failure), failure);
    }
    // CoreNLP's clients show a plain message as it is.
    return refusal(failure).reply(path.equals("/") && request.getMethod().equals("POST"));
  }

  private Refusal refusal(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    } else if (failure instanceof ReferentException
        || failure instanceof IllegalArgumentException) {
      return new Refusal(
          Setting.behind(failure).equals(Optional.of(Setting.MAX_CHARS))
              ? HttpStatus.PAYLOAD_TOO_LARGE_413
              : HttpStatus.BAD_REQUEST_400,
          failure instanceof BadDocumentException
              ? String.valueOf(failure.getMessage())
              : Refusal.describe(failure));
    } else if (failure instanceof TimeoutException) {
      return new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          "the request passed " + limits.timeLimit() + "; send less at once, or raise --timeout");
    } else if (failure instanceof OutOfMemoryError) {
      return new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503, "the server ran out of memory; send less at once");
    }
    return new Refusal(
        HttpStatus.INTERNAL_SERVER_ERROR_500,
        "internal error (" + failure.getClass().getName() + ")");
  }

  /** Refuses new requests, and waits for those under way. Probes are answered meanwhile. */
  void drain() throws InterruptedException {
    closing = true;
    underWay.tryAcquire(
        Integer.MAX_VALUE, STAGES * limits.timeout().toMillis(), TimeUnit.MILLISECONDS);
    workers.close();
  }
}
