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
    // Whether a rectified input is zero cannot be predicted, so no branch asks.
    int[] used = new int[weights.length];
    int count = 0;
    for (int i = 0; i < weights.length; i++) {
      used[count] = i;
      count += -(Float.floatToRawIntBits(weights[i]) & Integer.MAX_VALUE) >>> 31;
    }
    int at = 0;
    for (; at + 3 < count; at += 4) {
      int a = used[at];
      int b = used[at + 1];
      int c = used[at + 2];
      int d = used[at + 3];
      addFourScaled(
          sum,
          weights[a],
          rows[firstRow + a],
          weights[b],
          rows[firstRow + b],
          weights[c],
          rows[firstRow + c],
          weights[d],
          rows[firstRow + d]);
    }
    if (at + 1 < count) {
      int a = used[at];
      int b = used[at + 1];
      int c = used[count - 1];
      addThreeScaled(
          sum,
          weights[a],
          rows[firstRow + a],
          weights[b],
          rows[firstRow + b],
          c == b ? 0 : weights[c],
          rows[firstRow + c]);
    } else if (at < count) {
      addScaled(sum, weights[used[at]], rows[firstRow + used[at]]);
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
