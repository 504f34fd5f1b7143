package dev.referent.server.internal;

import java.time.Duration;

/** How far a request's work is. The worker reports it, and the connection's watch reads it. */
public final class Progress {
  private volatile double share;
  private volatile long lastMoved = System.nanoTime();

  /** From 0 to 1, on one thread. Only a larger share counts. */
  void report(double done) {
    if (done > share) {
      share = done;
      lastMoved = System.nanoTime();
    }
  }

  double share() {
    return share;
  }

  /** Counts from the request's arrival, for work that has reported nothing. */
  boolean hasStalledFor(Duration time) {
    return System.nanoTime() - lastMoved > time.toNanos();
  }
}
