package dev.referent.server.internal;

import static dev.referent.server.internal.RawClient.head;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits and guards, with a route whose work the test holds and releases. */
@Timeout(120)
class GuardsTest {
  private static final int BODY_BYTES = 1000;
  private static final Duration LONG = Duration.ofMinutes(2);
  private static final Duration SHORT = Duration.ofSeconds(1);
  private static final String EXPECT = "Expect: 100-continue\r\n";

  private final Semaphore started = new Semaphore(0);
  private final Semaphore released = new Semaphore(0);
  private final Semaphore interrupted = new Semaphore(0);
  private final List<RawClient> clients = new ArrayList<>();
  private Server server;
  private int port;

  private Reply work(Call call) {
    if (call.text().endsWith("wait")) {
      call.progress().report(call.text().equals("wait") ? 0 : 0.5);
      started.release();
      try {
        released.acquire();
      } catch (InterruptedException e) {
        interrupted.release();
      }
    } else if (call.text().equals("long")) {
      advanceUntilReleased(call.progress());
    } else if (call.text().equals("deaf")) {
      started.release();
      released.acquireUninterruptibly();
    }
    return Reply.of(Reply.TEXT, "did " + call.text());
  }

  private void advanceUntilReleased(Progress progress) {
    try {
      for (int step = 1; !released.tryAcquire(10, TimeUnit.MILLISECONDS); step++) {
        progress.report(step / (step + 1.0));
      }
    } catch (InterruptedException e) {
      interrupted.release();
    }
  }

  private void start(int threads, int queue, Duration timeout) {
    server =
        new Server(
            Map.of("/", Reply.of(Reply.TEXT, "a page")),
            Map.of("/work", this::work, PageApi.PATH, this::work),
            new Limits(BODY_BYTES, threads, queue, timeout),
            new Access("127.0.0.1", List.of("proxy.example"), null));
    port = server.start(0);
  }

  @AfterEach
  void stop() throws IOException {
    released.release(10);
    for (RawClient client : clients) {
      client.close();
    }
    server.close();
  }

  private RawClient connect() {
    clients.add(new RawClient(port));
    return clients.get(clients.size() - 1);
  }

  private RawClient post(String body) {
    return connect().say(head(body.length()) + body);
  }

  /** Progress has begun to arrive. */
  private RawClient fromThePage(String body) {
    RawClient client = connect().say(head(body.length()).replace("/work", PageApi.PATH) + body);
    assertThat(client.hear()).startsWith("HTTP/1.1 200");
    return client;
  }

  /** The server has begun to read its body. */
  private RawClient uploading(int length) {
    RawClient client = connect().say(head(length, EXPECT));
    assertThat(client.hear()).startsWith("HTTP/1.1 100");
    return client;
  }

  private String get(String path) throws IOException {
    try (RawClient client = new RawClient(port)) {
      return client.say("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").hear();
    }
  }

  private String getOnce(String path, String text) throws IOException, InterruptedException {
    String response = get(path);
    for (; !response.contains(text); response = get(path)) {
      Thread.sleep(50);
    }
    return response;
  }

  @Test
  void slowBodiesKeepNobodyOut() {
    start(1, 0, LONG);
    for (int i = 0; i < 130; i++) {
      uploading(4).say("s");
    }
    assertThat(post("this").hear()).endsWith("did this");
    assertThat(clients.get(0).say("low").hear()).endsWith("did slow");
  }

  @Test
  void theOldestBodyGivesWayWhenTheyFillTheirMemory() {
    start(1, 0, LONG);
    RawClient oldest = uploading(BODY_BYTES).say("a".repeat(600));
    RawClient newest = uploading(BODY_BYTES).say("b".repeat(600));
    assertThat(oldest.hear()).contains(" 503 ", "too many bodies");
    assertThat(newest.say("b".repeat(400)).hear()).endsWith("did " + "b".repeat(BODY_BYTES));
  }

  @Test
  void readingHasADeadline() {
    start(1, 0, SHORT);
    RawClient client = uploading(4).say("s");
    assertThat(client.hear()).contains(" 408 ", "{\"error\":", "time limit of 1.0 s");
    assertThat(client.hear()).isEqualTo("(closed)");
  }

  @Test
  void aLargeBodyIsRefusedBeforeItIsSentOrAsItPassesTheLimit() {
    start(1, 0, LONG);
    assertThat(connect().say(head(BODY_BYTES + 1, EXPECT)).hear()).contains(" 413 ", "1000 bytes");
    assertThat(post("a".repeat(20_000_000)).hear()).contains(" 413 ");
    String chunked = "POST /work HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
    assertThat(connect().say(chunked + "3E9\r\n" + "a".repeat(1001) + "\r\n").hear())
        .contains(" 413 ");
    assertThat(post("a".repeat(BODY_BYTES)).hear()).contains(" 200 ");
  }

  @Test
  void aFullQueueRefuses() throws InterruptedException {
    start(1, 0, LONG);
    RawClient first = post("wait");
    started.acquire();
    assertThat(post("more").hear()).contains(" 503 ", "Retry-After", "busy");
    released.release();
    assertThat(first.hear()).endsWith("did wait");
    assertThat(first.say(head(4) + "more").hear()).endsWith("did more");
  }

  @Test
  void theTimeLimitStopsTheWork() throws InterruptedException {
    start(1, 0, SHORT);
    assertThat(post("wait").hear()).contains(" 503 ", "time limit");
    interrupted.acquire();
    assertThat(post("more").hear()).endsWith("did more");
  }

  @Test
  void aClientThatLeavesStopsItsWork() throws IOException, InterruptedException {
    start(1, 0, LONG.multipliedBy(10));
    RawClient client = post("wait");
    started.acquire();
    client.close();
    interrupted.acquire();
    assertThat(post("more").hear()).endsWith("did more");
  }

  @Test
  void workThatMakesProgressOutlastsTheTimeLimit() {
    start(1, 1, SHORT.multipliedBy(2));
    RawClient client = fromThePage("long");

    assertThat(post("later").hear()).contains("time limit");
    released.release();
    assertThat(client.hearTheRest()).contains("{\"progress\":0.", "did long");
    assertThat(interrupted.availablePermits()).isZero();
  }

  @Test
  void workWhoseProgressStallsIsStopped() throws InterruptedException {
    start(1, 0, SHORT.multipliedBy(2));

    assertThat(fromThePage("half, then wait").hearTheRest())
        .containsSubsequence("{\"progress\":0.5}", "took too long", "\"status\":503")
        .doesNotContain("--timeout");
    interrupted.acquire();
  }

  @Test
  void leavingWhileProgressArrivesStopsTheWork() throws IOException, InterruptedException {
    start(1, 0, LONG.multipliedBy(10));
    fromThePage("long").close();

    interrupted.acquire();
  }

  @Test
  void pipelinedRequestsAreAnsweredInOrder() {
    start(1, 0, LONG);
    RawClient client = connect().say(head(3) + "one" + head(3) + "two");
    assertThat(client.hear()).endsWith("did one");
    assertThat(client.hear()).endsWith("did two");
  }

  @Test
  void healthTellsOfWorkThatDoesNotStop() throws IOException, InterruptedException {
    start(2, 0, SHORT);
    assertThat(post("deaf").hear()).contains("time limit");
    assertThat(getOnce("/health", "degraded")).contains(" 200 ");
    assertThat(post("deaf").hear()).contains("time limit");
    assertThat(getOnce("/health", "{\"status\":\"stuck\"}")).contains(" 503 ");
    assertThat(List.of(get("/live"), get("/ready"))).allMatch(each -> each.contains(" 503 "));
    released.release(2);
    assertThat(getOnce("/health", "{\"status\":\"ok\"}")).contains(" 200 ");
  }

  @Test
  void shutdownIsNotReadyAndFinishesTheRequestsUnderWay() throws IOException, InterruptedException {
    start(1, 0, LONG);
    assertThat(get("/ready")).contains(" 200 ").endsWith("\nready\n");
    RawClient underWay = uploading(4);
    CompletableFuture<Void> closing =
        CompletableFuture.runAsync(server::close, task -> new Thread(task).start());
    assertThat(getOnce("/ready", "not ready")).contains(" 503 ");
    assertThat(get("/live")).contains(" 200 ");
    assertThat(post("more").hear()).contains(" 503 ", "shutting down");
    assertThat(underWay.say("last").hear()).endsWith("did last");
    closing.join();
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9000,, 200",
    "127.0.0.1,http://127.0.0.1:9000, 200",
    "[::1]:9000,http://[::1]:9000, 200",
    "LOCALHOST,http://app.localhost:3000, 200",
    "proxy.example,https://proxy.example, 200",
    "other.example,, 403",
    "localhost.other.example,, 403",
    "127.0.0.1.other.example,, 403",
    "localhost,https://other.example, 403",
    "localhost,http://localhost.other.example:9000, 403",
    "localhost,null, 403"
  })
  void loopbackRefusesAForeignHostOrOrigin(String host, String origin, int status) {
    start(1, 0, LONG);
    String headers = "Host: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
    for (String line : List.of("GET /", "POST /work")) {
      assertThat(connect().say(line + " HTTP/1.1\r\n" + headers + "\r\n\r\n").hear())
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void whatJettyRefusesIsJsonToo() throws IOException {
    start(1, 0, LONG);
    String json = "Content-Type: application/json";
    assertThat(get("/" + "a".repeat(9000))).contains(" 414 ", json, "{\"error\":");
    assertThat(connect().say(head(0, "X: " + "a".repeat(9000) + "\r\n")).hear())
        .contains(" 431 ", json, "{\"error\":");
    assertThat(connect().say("no request at all\r\n\r\n").hear()).contains(json, "{\"error\":");
    assertThat(connect().say(head(0).replace("/work", "/work?a=%zz")).hear())
        .contains(" 400 ", json, "URL-encoded");
    assertThat(connect().say(head(0, "Content-Type: text/plain; charset=none\r\n")).hear())
        .contains(" 400 ", json, "unknown charset");
  }
}
