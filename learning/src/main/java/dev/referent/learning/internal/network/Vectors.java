package dev.referent.learning.internal.network;

/**
 * The inner loops. The JIT turns a loop into SIMD code only while it is short, indexes every array
 * alike and sums nothing across elements, so each has a method of its own.
 */
public final class Vectors {
  private Vectors() {}

  public static float dot(float[] a, float[] b) {
    float even = 0;
    float odd = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      even += a[i] * b[i] + a[i + 1] * b[i + 1];
      odd += a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      even += a[i] * b[i];
    }
    return even + odd;
  }

  public static void addScaled(float[] sum, float weight, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * row[i];
    }
  }

  /** Adds {@code weights[i] * rows[firstRow + i]} for every i, skipping weights of zero. */
  public static void addWeightedRows(float[] sum, float[] weights, float[][] rows, int firstRow) {
    int first = -1;
    int second = -1;
    int third = -1;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] == 0) {
        continue;
      }
      if (first < 0) {
        first = i;
      } else if (second < 0) {
        second = i;
      } else if (third < 0) {
        third = i;
      } else {
        addFourScaled(
            sum,
            weights[first],
            rows[firstRow + first],
            weights[second],
            rows[firstRow + second],
            weights[third],
            rows[firstRow + third],
            weights[i],
            rows[firstRow + i]);
        first = -1;
        second = -1;
        third = -1;
      }
    }
    if (second >= 0) {
      addThreeScaled(
          sum,
          weights[first],
          rows[firstRow + first],
          weights[second],
          rows[firstRow + second],
          third < 0 ? 0 : weights[third],
          rows[firstRow + Math.max(second, third)]);
    } else if (first >= 0) {
      addScaled(sum, weights[first], rows[firstRow + first]);
    }
  }

  static void addRows(float[] sum, float[][] rows, int count) {
    int i = 0;
    for (; i + 3 < count; i += 4) {
      addFour(sum, rows[i], rows[i + 1], rows[i + 2], rows[i + 3]);
    }
    if (i + 2 < count) {
      addThreeScaled(sum, 1, rows[i], 1, rows[i + 1], 1, rows[i + 2]);
    } else if (i + 1 < count) {
      addThreeScaled(sum, 1, rows[i], 1, rows[i + 1], 0, rows[i]);
    } else if (i < count) {
      addScaled(sum, 1, rows[i]);
    }
  }

  public static void addProduct(float[] sum, float[] a, float[] b) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a[i] * b[i];
    }
  }

  public static void rectify(float[] values) {
    for (int i = 0; i < values.length; i++) {
      // Equal to max(value, 0), and cheaper than Math.max with its care for NaN.
      values[i] = 0.5f * (values[i] + Math.abs(values[i]));
    }
  }

  private static void addThreeScaled(
      float[] sum, float a, float[] p, float b, float[] q, float c, float[] r) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a * p[i] + b * q[i] + c * r[i];
    }
  }

  private static void addFourScaled(
      float[] sum, float a, float[] p, float b, float[] q, float c, float[] r, float d, float[] s) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a * p[i] + b * q[i] + c * r[i] + d * s[i];
    }
  }

  private static void addFour(float[] sum, float[] p, float[] q, float[] r, float[] s) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += p[i] + q[i] + r[i] + s[i];
    }
  }
}
