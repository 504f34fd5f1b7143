package dev.referent.analysistraining.internal;

import dev.referent.learning.internal.network.Vectors;
import java.util.Arrays;
import java.util.List;

/** Principal component analysis by orthogonal iteration. */
final class PrincipalComponents {
  private static final int ITERATIONS = 60;
  private static final float MEAN_VARIANCE = 0.25f;

  private PrincipalComponents() {}

  /** Centres the rows in place, and returns them in their {@code width} main directions. */
  static List<float[]> project(List<float[]> rows, int width) {
    int full = rows.get(0).length;
    float[] mean = new float[full];
    rows.forEach(row -> Vectors.addScaled(mean, 1f / rows.size(), row));
    float[][] covariance = new float[full][full];
    for (float[] row : rows) {
      Vectors.addScaled(row, -1, mean);
      for (int i = 0; i < full; i++) {
        Vectors.addScaled(covariance[i], row[i] / rows.size(), row);
      }
    }
    float[][] axes = Arrays.copyOf(covariance, width);
    double[] variances = new double[width];
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      for (int axis = 0; axis < width; axis++) {
        float[] next = new float[full];
        Vectors.addWeightedRows(next, axes[axis], covariance, 0);
        for (int earlier = 0; earlier < axis; earlier++) {
          Vectors.addScaled(next, -Vectors.dot(next, axes[earlier]), axes[earlier]);
        }
        variances[axis] = Math.sqrt(Vectors.dot(next, next));
        axes[axis] = new float[full];
        Vectors.addScaled(axes[axis], (float) (1 / variances[axis]), next);
      }
    }
    float scale = (float) Math.sqrt(MEAN_VARIANCE * width / Arrays.stream(variances).sum());
    return rows.stream()
        .map(
            row -> {
              float[] projected = new float[width];
              for (int axis = 0; axis < width; axis++) {
                projected[axis] = scale * Vectors.dot(row, axes[axis]);
              }
              return projected;
            })
        .toList();
  }
}
