package dev.referent.core.internal.engine;

import dev.referent.core.ReferentException;

/** Lets a caller that has given up, such as a server past its time limit, stop the work. */
public final class Interruption {
  private Interruption() {}

  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw failure();
    }
  }

  static ReferentException failure() {
    return new ReferentException("the thread was interrupted");
  }
}
