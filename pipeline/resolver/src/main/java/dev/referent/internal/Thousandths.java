package dev.referent.internal;

import java.util.function.DoubleConsumer;

/** Passes on only the shares that reach a new thousandth, so that a listener may take its time. */
final class Thousandths implements DoubleConsumer {
  private static final int STEPS = 1000;

  private final DoubleConsumer listener;
  private int reached;

  Thousandths(DoubleConsumer listener) {
    this.listener = listener;
  }

  @Override
  public void accept(double done) {
    int step = (int) (done * STEPS);
    if (step > reached) {
      reached = step;
      listener.accept((double) step / STEPS);
    }
  }
}
