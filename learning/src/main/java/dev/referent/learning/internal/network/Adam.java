package dev.referent.learning.internal.network;

import java.util.Arrays;

/** The gradient and the optimiser's moments for one row of weights (Kingma and Ba 2015). */
final class Adam {
  private static final float MOMENTUM = 0.9f;
  private static final float MEMORY = 0.99f;
  // Keeps an idle weight's moments from decaying into subnormal numbers, which are slow.
  private static final float FLOOR = 1e-12f;
  private static final float DAMPING = 1e-4f;

  final float[] gradient;
  private final float[] mean;
  private final float[] variance;
  private double meanBias = 1;
  private double varianceBias = 1;

  Adam(int width) {
    gradient = new float[width];
    mean = new float[width];
    variance = new float[width];
  }

  void update(float[] weights, float rate, float decay) {
    meanBias *= MOMENTUM;
    varianceBias *= MEMORY;
    float step = (float) (rate * Math.sqrt(1 - varianceBias) / (1 - meanBias));
    float kept = 1 - rate * decay;
    for (int i = 0; i < mean.length; i++) {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * gradient[i] + FLOOR;
    }
    for (int i = 0; i < mean.length; i++) {
      variance[i] = MEMORY * variance[i] + (1 - MEMORY) * gradient[i] * gradient[i] + FLOOR;
    }
    for (int i = 0; i < mean.length; i++) {
      weights[i] = kept * weights[i] - step * mean[i] / ((float) Math.sqrt(variance[i]) + DAMPING);
    }
    Arrays.fill(gradient, 0);
  }
}
