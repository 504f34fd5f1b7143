package dev.referent.server.internal;

import dev.referent.Resolver;
import dev.referent.core.ReferentException;
import dev.referent.server.internal.corenlp.CoreNlpProtocol;
import dev.referent.tasks.internal.Task;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.component.LifeCycle;

/** Puts the routes on a port. Nothing here logs a request. */
public final class Server implements AutoCloseable {
  private final org.eclipse.jetty.server.Server jetty = new org.eclipse.jetty.server.Server();
  private final ServerConnector connector;
  private final Router router;

  /** {@code defaults} are the options of a request that sets none. */
  public Server(Resolver resolver, Task defaults, Limits limits, Access access) {
    this(
        Map.of(
            "/", FrontPage.of(resolver, defaults.options(), limits),
            "/openapi.json", OpenApi.description()),
        // The resolver counts the threads of all its calls, so only idle workers' cores are lent.
        routes(resolver, defaults.onThreads(limits.threads())),
        limits,
        access);
  }

  Server(
      Map<String, Reply> pages,
      Map<String, Function<Call, Reply>> routes,
      Limits limits,
      Access access) {
    router = new Router(pages, routes, limits, access);
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(access.host);
    // With the default of 50, a burst of clients waits for TCP to try again.
    connector.setAcceptQueueSize(1024);
    jetty.addConnector(connector);
    jetty.setHandler(router);
    // What Jetty refuses by itself, such as a header or a URL that is too long.
    jetty.setErrorHandler(
        (request, response, done) -> {
          int status = response.getStatus();
          Object cause = request.getAttribute(ErrorHandler.ERROR_MESSAGE);
          new Refusal(status, Objects.toString(cause, HttpStatus.getMessage(status)))
              .reply(false)
              .write(response, done);
          return true;
        });
  }

  private static Map<String, Function<Call, Reply>> routes(Resolver resolver, Task defaults) {
    JsonApi api = new JsonApi(resolver, defaults);
    return Map.of(
        "/v1/resolve",
        call -> api.answer(call, JsonApi.Action.RESOLVE),
        "/v1/rewrite",
        call -> api.answer(call, JsonApi.Action.REWRITE),
        "/v1/link",
        new LinkApi(resolver, defaults)::answer,
        PageApi.PATH,
        new PageApi(resolver, defaults)::answer,
        "/",
        new CoreNlpProtocol(resolver, defaults)::answer);
  }

  /** Returns the port, which is a free one if 0 was asked for. */
  public int start(int port) {
    connector.setPort(port);
    try {
      jetty.start();
    } catch (Exception e) {
      close();
      throw new ReferentException(
          "cannot listen on "
              + connector.getHost()
              + " port "
              + port
              + "; is it in use, or the address not this machine's?",
          e);
    }
    return connector.getLocalPort();
  }

  /** Finishes the requests under way first. */
  @Override
  public synchronized void close() {
    try {
      if (jetty.isRunning()) {
        router.drain();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    LifeCycle.stop(jetty);
  }
}
