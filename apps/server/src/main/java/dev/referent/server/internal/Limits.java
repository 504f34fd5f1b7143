package dev.referent.server.internal;

import java.time.Duration;

/**
 * What the server takes on: bytes in a body, documents at once, requests waiting, and time for one.
 */
public record Limits(int bodyBytes, int threads, int queue, Duration timeout) {}
