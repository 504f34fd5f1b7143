package dev.referent.evaluation.internal;

/**
 * Two systems' F1 on one metric, in percent, and how sure their difference is.
 *
 * @param low the lower end of the difference's 95% interval
 * @param pValue two-sided
 */
public record Difference(double a, double b, double low, double high, double pValue) {
  /** B minus A: positive where B is better. */
  public double difference() {
    return b - a;
  }
}
