package dev.referent.server.internal;

import dev.referent.core.ReferentException;
import dev.referent.internal.Pipeline;
import dev.referent.server.internal.corenlp.CoreNlpProtocol;
import dev.referent.tasks.internal.Task;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The routes, and what guards them. Nothing here logs a request. */
public final class Server implements AutoCloseable {
  private final Limits limits;
  private final @Nullable String token;
  private final Workers workers;
  private final Javalin javalin;
  private final AtomicBoolean closed = new AtomicBoolean();

  /** {@code defaults} are the options of a request that sets none. */
  public Server(Pipeline pipeline, Task defaults, Limits limits, @Nullable String token) {
    this.limits = limits;
    this.token = token;
    workers = new Workers(limits);
    JsonApi api = new JsonApi(pipeline, defaults);
    CoreNlpProtocol coreNlp = new CoreNlpProtocol(pipeline, defaults);
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.startup.startupWatcherEnabled = false;
              addRoutes(config.routes, api, coreNlp);
            });
  }

  /** Returns the port, which is a free one if 0 was asked for. */
  public int start(String host, int port) {
    try {
      return javalin.start(host, port).port();
    } catch (JavalinException e) {
      close();
      throw new ReferentException(
          "cannot listen on "
              + host
              + " port "
              + port
              + "; is it in use, or the address not this machine's?",
          e);
    }
  }

  /** Finishes the requests under way first. */
  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      workers.drain();
      javalin.stop();
    }
  }

  private void addRoutes(RoutesConfig routes, JsonApi api, CoreNlpProtocol coreNlp) {
    Map.of(
            "/",
            Reply.resource(Reply.HTML, "index.html"),
            "/openapi.json",
            Reply.resource(Reply.JSON, "openapi.json"),
            "/health",
            Reply.of(Reply.JSON, "{\"status\":\"ok\"}\n"),
            "/ping",
            Reply.of(Reply.TEXT, "pong\n"),
            "/live",
            Reply.of(Reply.TEXT, "live\n"),
            "/ready",
            Reply.of(Reply.TEXT, "ready\n"))
        .forEach((path, reply) -> routes.get(path, context -> send(context, reply)));
    routes.post(
        "/v1/resolve",
        context -> serve(context, Reply::error, request -> api.answer(request, Task::resolve)));
    routes.post(
        "/v1/rewrite",
        context -> serve(context, Reply::error, request -> api.answer(request, Task::rewrite)));
    routes.post(
        "/",
        context ->
            serve(
                context,
                (status, cause) -> Reply.of(status, Reply.TEXT, cause + "\n"),
                coreNlp::answer));
    routes.exception(
        HttpResponseException.class,
        (e, context) ->
            send(context, Reply.error(e.getStatus(), "no such route; /openapi.json lists them")));
  }

  private void serve(
      Context context, BiFunction<Integer, String, Reply> error, Function<Request, Reply> work) {
    try {
      authorize(context);
      workers.enter();
    } catch (Refusal e) {
      send(context, error.apply(e.status, String.valueOf(e.getMessage())));
      return;
    }
    try {
      Request request = Request.read(context, limits.bodyBytes());
      send(context, workers.run(() -> work.apply(request)));
    } catch (Refusal e) {
      send(context, error.apply(e.status, String.valueOf(e.getMessage())));
    } catch (ReferentException | IllegalArgumentException e) {
      send(context, error.apply(Refusal.BAD_REQUEST, String.valueOf(e.getMessage())));
    } catch (RuntimeException e) {
      send(context, error.apply(500, "internal error (" + e.getClass().getName() + ")"));
    } finally {
      workers.leave();
    }
  }

  /** CoreNLP's clients can only send the token as the password of basic authentication. */
  private void authorize(Context context) {
    String[] header = Objects.requireNonNullElse(context.header("Authorization"), "").split(" ", 2);
    String given =
        header.length < 2
            ? ""
            : header[0].equalsIgnoreCase("Bearer")
                ? header[1].strip()
                : header[0].equalsIgnoreCase("Basic") ? password(header[1]) : "";
    if (token != null
        && !MessageDigest.isEqual(
            token.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8))) {
      context.header("WWW-Authenticate", "Bearer");
      throw new Refusal(
          Refusal.UNAUTHORIZED, "this server needs the header 'Authorization: Bearer TOKEN'");
    }
  }

  private static String password(String credentials) {
    try {
      String decoded =
          new String(Base64.getDecoder().decode(credentials.strip()), StandardCharsets.UTF_8);
      return decoded.substring(decoded.indexOf(':') + 1);
    } catch (IllegalArgumentException e) {
      return "";
    }
  }

  /** Writes at once, so that a request that has left the workers has been answered. */
  private static void send(Context context, Reply reply) {
    context
        .status(reply.status())
        .contentType(reply.contentType())
        .header("X-Content-Type-Options", "nosniff");
    if (reply.status() == Refusal.UNAVAILABLE) {
      context.header("Retry-After", "1");
    }
    context.res().setContentLength(reply.body().length);
    try {
      context.res().getOutputStream().write(reply.body());
    } catch (IOException e) {
      // The client has gone, and there is nobody to tell.
    }
  }
}
