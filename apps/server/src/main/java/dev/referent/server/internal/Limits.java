package dev.referent.server.internal;

import java.time.Duration;

/**
 * What the server takes on: bytes in a body, documents at once, and requests waiting.
 *
 * @param timeout for each stage of a request: sending the body, the wait and the work, and taking
 *     the reply
 */
public record Limits(int bodyBytes, int threads, int queue, Duration timeout) {
  String timeLimit() {
    return "the time limit of " + timeout.toMillis() / 1000.0 + " s";
  }
}
