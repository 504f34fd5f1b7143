package dev.referent.rewriting.internal;

import dev.referent.learning.internal.Softmax;
import dev.referent.rewriting.internal.Confidences.Sign;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Fits the weights of {@link Confidences} by logistic regression. */
public final class ConfidenceFit {
  private static final int SWEEPS = 1000;
  // A run of pronouns is right or wrong as one, so a dev split says less than its size suggests.
  private static final double PULL_TO_THE_USUAL = 30;
  private static final double PULL_OF_THE_BIAS = 2;

  private ConfidenceFit() {}

  /** Takes the signs of pronouns whose name was right, and of those whose name was wrong. */
  public static Map<String, Double> of(List<double[]> right, List<double[]> wrong) {
    Sign[] signs = Sign.values();
    double[][] cases = Stream.concat(right.stream(), wrong.stream()).toArray(double[][]::new);
    double[] weights = new double[signs.length];
    double[][] curves = new double[2][cases.length];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int sign = 0; sign < signs.length; sign++) {
        double[] logOdds = curves[signs[sign].isOfSameness() ? 1 : 0];
        double pull = signs[sign].isBias() ? PULL_OF_THE_BIAS : PULL_TO_THE_USUAL;
        double slope = pull * (weights[sign] - signs[sign].usualWeight);
        // The curvature's upper bound, with which no step overshoots.
        double curvature = pull;
        for (int i = 0; i < cases.length; i++) {
          slope += (Softmax.sigmoid(logOdds[i]) - (i < right.size() ? 1 : 0)) * cases[i][sign];
          curvature += cases[i][sign] * cases[i][sign] / 4;
        }
        weights[sign] -= slope / curvature;
        for (int i = 0; i < cases.length; i++) {
          logOdds[i] -= slope / curvature * cases[i][sign];
        }
      }
    }
    Map<String, Double> named = new LinkedHashMap<>();
    Stream.of(signs).forEach(sign -> named.put(sign.label(), weights[sign.ordinal()]));
    return named;
  }
}
