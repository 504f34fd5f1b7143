package dev.referent.evaluation.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Tests two systems' difference by drawing documents, the same for both, with replacement. */
public record PairedBootstrap(int samples, long seed) {
  public static final int DEFAULT_SAMPLES = 10_000;
  private static final double TAIL = 0.025;
  private static final double ROUNDING = 1e-9;

  public PairedBootstrap {
    if (samples < 1) {
      throw new IllegalArgumentException("the number of samples must be 1 or more: " + samples);
    }
  }

  /** Takes each system's scores for the same documents in the same order. */
  public Map<Metric, Difference> compare(List<Scores> a, List<Scores> b) {
    if (a.size() != b.size()) {
      throw new IllegalArgumentException(
          "one system has " + a.size() + " documents and the other " + b.size());
    }
    double[][] drawn = drawDifferences(a, b);
    Scores totalA = Scores.sum(a);
    Scores totalB = Scores.sum(b);
    Map<Metric, Difference> differences = new EnumMap<>(Metric.class);
    for (Metric metric : Metric.values()) {
      double f1A = totalA.get(metric).f1();
      double f1B = totalB.get(metric).f1();
      double[] sorted = drawn[metric.ordinal()];
      Arrays.sort(sorted);
      int tail = (int) (TAIL * samples);
      // Every draw from one document is the same, which would pass for certainty.
      double pValue = a.size() < 2 ? 1 : pValue(f1B - f1A, sorted);
      differences.put(
          metric, new Difference(f1A, f1B, sorted[tail], sorted[samples - 1 - tail], pValue));
    }
    return Collections.unmodifiableMap(differences);
  }

  private double[][] drawDifferences(List<Scores> a, List<Scores> b) {
    double[][] drawn = new double[Metric.values().length][samples];
    // Random's sequence is specified, so a seed gives the same figures on every JDK.
    Random random = new Random(seed);
    for (int sample = 0; sample < samples; sample++) {
      Scores sumA = Scores.ZERO;
      Scores sumB = Scores.ZERO;
      for (int i = 0; i < a.size(); i++) {
        int document = random.nextInt(a.size());
        sumA = sumA.plus(a.get(document));
        sumB = sumB.plus(b.get(document));
      }
      for (Metric metric : Metric.values()) {
        drawn[metric.ordinal()][sample] = sumB.get(metric).f1() - sumA.get(metric).f1();
      }
    }
    return drawn;
  }

  /** How often the draws, moved to centre on no difference, are as far out as the one seen. */
  private double pValue(double seen, double[] drawn) {
    long asFar =
        Arrays.stream(drawn).filter(d -> Math.abs(d - seen) >= Math.abs(seen) - ROUNDING).count();
    return (asFar + 1.0) / (samples + 1.0);
  }
}
