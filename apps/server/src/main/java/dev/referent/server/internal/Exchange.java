package dev.referent.server.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;

/** The reading and writing of one request. Both have a deadline, and neither holds a thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Every stage ends in the callback of send.
final class Exchange {
  private static final int WATCH_MILLIS = 100;

  private final Request request;
  private final Response response;
  private final Limits limits;
  private final Uploads uploads;
  private final EndPoint connection;
  private final Scheduler scheduler;
  private final CompletableFuture<byte[]> body = new CompletableFuture<>();
  private final CompletableFuture<Boolean> readToItsEnd = new CompletableFuture<>();
  private volatile boolean reading;
  private CompletableFuture<?> progressWritten = CompletableFuture.completedFuture(true);
  private double shareWritten;

  Exchange(Request request, Response response, Limits limits, Uploads uploads) {
    this.request = request;
    this.response = response;
    this.limits = limits;
    this.uploads = uploads;
    connection = request.getConnectionMetaData().getConnection().getEndPoint();
    scheduler = request.getComponents().getScheduler();
    // A connection is quiet while its document is resolved.
    request.addIdleTimeoutListener(timeout -> false);
  }

  /** Fails with a {@link Refusal}. */
  CompletableFuture<byte[]> body() {
    if (request.getLength() > limits.bodyBytes()) {
      throw tooLarge();
    }
    uploads.begin(this);
    read();
    if (!body.isDone()) {
      Scheduler.Task deadline = scheduler.schedule(() -> giveUp(tooSlow()), limits.timeout());
      return body.whenComplete((bytes, failure) -> deadline.cancel());
    }
    return body;
  }

  void refuse(Refusal refusal) {
    body.completeExceptionally(refusal);
    uploads.take(this);
  }

  private void giveUp(Refusal refusal) {
    readToItsEnd.complete(false);
    refuse(refusal);
  }

  private void read() {
    reading = true;
    while (!readToItsEnd.isDone()) {
      Content.Chunk chunk = request.read();
      if (chunk == null) {
        request.demand(this::read);
        return;
      }
      if (Content.Chunk.isFailure(chunk)) {
        giveUp(
            chunk.getFailure() instanceof TimeoutException
                ? tooSlow()
                : new Refusal(HttpStatus.BAD_REQUEST_400, "the body was cut off"));
        return;
      }
      if (Request.getContentBytesRead(request) > limits.bodyBytes()) {
        refuse(tooLarge());
      }
      uploads.add(this, BufferUtil.toArray(chunk.getByteBuffer()));
      chunk.release();
      if (chunk.isLast()) {
        readToItsEnd.complete(true);
        body.complete(uploads.take(this).toByteArray());
      }
    }
  }

  /**
   * Fails the reply at the time limit, or when the client leaves, which Jetty would notice only on
   * writing to it. Progress is passed on to the client, and starts the time limit afresh.
   */
  synchronized void watch(CompletableFuture<Reply> reply, Progress progress) {
    if (reply.isDone()) {
      return;
    }
    if (hasLeft() || progressWritten.isCompletedExceptionally()) {
      reply.completeExceptionally(
          new Refusal(HttpStatus.BAD_REQUEST_400, "the client closed the connection"));
    } else if (progress.hasStalledFor(limits.timeout())) {
      reply.completeExceptionally(new TimeoutException());
    } else {
      scheduler.schedule(() -> watch(reply, progress), WATCH_MILLIS, TimeUnit.MILLISECONDS);
      writeProgress(progress.share());
    }
  }

  /** A line ahead of the reply. A client that reads slowly gets fewer of them. */
  private void writeProgress(double share) {
    if (share <= shareWritten || !progressWritten.isDone()) {
      return;
    }
    shareWritten = share;
    Reply line = Reply.of(Reply.JSON_LINES, "{\"progress\":" + (float) share + "}\n");
    if (!response.isCommitted()) {
      line.writeHead(response);
      // Or nginx would hold the lines back until the end.
      response.getHeaders().put("X-Accel-Buffering", "no");
      closeAfterwards();
    }
    Callback.Completable written = new Callback.Completable();
    progressWritten = written;
    response.write(false, ByteBuffer.wrap(line.body()), written);
  }

  private void closeAfterwards() {
    if (!response.isCommitted()) {
      response.getHeaders().put(HttpHeader.CONNECTION, "close");
    }
  }

  private boolean hasLeft() {
    try {
      int count = connection.fill(BufferUtil.allocate(1024));
      if (count > 0) {
        // That was part of a pipelined request, which the client will now send again.
        closeAfterwards();
      }
      return count < 0;
    } catch (IOException e) {
      return true;
    }
  }

  /** A refused body is passed over, or a client that is still sending would never see why. */
  synchronized void send(Reply reply, Callback done) {
    if (!reading && request.getHeaders().contains(HttpHeader.EXPECT)) {
      readToItsEnd.complete(false);
    } else if (!reading) {
      read();
    }
    if (!readToItsEnd.getNow(false)) {
      closeAfterwards();
    }
    Callback.Completable written = new Callback.Completable();
    progressWritten
        .thenRun(() -> reply.write(response, written))
        .thenCompose(nothing -> written)
        .thenCompose(nothing -> readToItsEnd)
        .orTimeout(limits.timeout().toMillis(), TimeUnit.MILLISECONDS)
        .exceptionally(failure -> false)
        .thenAccept(
            whole -> {
              if (whole) {
                done.succeeded();
              } else {
                readToItsEnd.complete(false);
                connection.close();
                done.failed(new IOException("the client did not finish"));
              }
            });
  }

  private Refusal tooLarge() {
    return new Refusal(
        HttpStatus.PAYLOAD_TOO_LARGE_413,
        "the body is over the limit of "
            + limits.bodyBytes()
            + " bytes; send less at once, or raise --max-body");
  }

  private Refusal tooSlow() {
    return new Refusal(
        HttpStatus.REQUEST_TIMEOUT_408,
        "the body stalled, or did not arrive within " + limits.timeLimit());
  }
}
