package dev.referent.cli.internal.serve;

import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.server.internal.Access;
import dev.referent.server.internal.Limits;
import dev.referent.server.internal.Server;
import dev.referent.tasks.internal.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The HTTP server. */
@Command(
    name = "serve",
    description = "Serve the HTTP API, a page to try it on, and CoreNLP's protocol for coref.",
    footer = {
      "%nExample:",
      "  referent serve --port 9000",
      "  curl -d '{\"text\": \"Ines sang. She left.\"}' localhost:9000/v1/rewrite"
    })
public final class ServeCommand implements Subcommand {
  private static final int HIGHEST_PORT = 65_535;

  @Option(names = "--host", paramLabel = "ADDRESS", description = "Default: ${DEFAULT-VALUE}.")
  String host = "127.0.0.1";

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes a free one. Default: ${DEFAULT-VALUE}.")
  int port = 9000;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      defaultValue = "${env:REFERENT_TOKEN}",
      description = "Ask clients for this bearer token. Default: the variable REFERENT_TOKEN.")
  @Nullable String token;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "Answer to this name too, such as that of a proxy. May be repeated.")
  List<String> allowedHosts = new ArrayList<>();

  @Option(
      names = "--max-body",
      paramLabel = "BYTES",
      description = "Refuse a larger request. Default: ${DEFAULT-VALUE}.")
  int maxBody = 2_000_000;

  @Option(
      names = "--max-chars",
      paramLabel = "N",
      description = "Refuse a longer document. Default: ${DEFAULT-VALUE}.")
  int maxChars = 500_000;

  @Option(
      names = "--queue",
      paramLabel = "N",
      description = "How many requests may wait. Default: ${DEFAULT-VALUE}.")
  int queue = 128;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The most time for a request, waiting included. Default: ${DEFAULT-VALUE}.")
  int timeout = 60;

  @Mixin ModelOptions model = new ModelOptions();

  @Override
  public void run(Terminal terminal) {
    Usage.requireAtLeast(1, maxBody, "--max-body");
    Usage.requireAtLeast(0, queue, "--queue");
    Usage.requireAtLeast(1, timeout, "--timeout");
    if (port < 0 || port > HIGHEST_PORT || (token != null && token.isBlank())) {
      throw new UsageException(
          "--port must be from 0 to " + HIGHEST_PORT + ", and a token must not be blank");
    }
    Access access = new Access(host, allowedHosts, token);
    if (!access.isLoopback() && token == null) {
      terminal.warn(
          "anyone who can reach " + host + " can use this server; set REFERENT_TOKEN or --token");
    }
    Setup setup = model.open(maxChars, terminal);
    // So that the first request does not wait for the model, and one that cannot load fails now.
    setup.resolver().preload(setup.task().options());
    setup.resolver().check(setup.task().options()).forEach(terminal::warn);
    Server server =
        new Server(
            setup.resolver(),
            setup.task(),
            new Limits(maxBody, model.threads(), queue, Duration.ofSeconds(timeout)),
            access);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    terminal.say(
        "listening on http://"
            + (host.contains(":") ? "[" + host + "]" : host)
            + ":"
            + server.start(port));
    new Semaphore(0).acquireUninterruptibly();
  }
}
