package dev.referent.learning.internal;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.List;

/** Platt scaling: a logistic curve from a raw score to the chance of being right. */
public record Calibration(float slope, float intercept) {
  public static final Calibration IDENTITY = new Calibration(1, 0);

  private static final int STEPS = 200;
  private static final double LEAST_SLOPE = 0.01;

  /** One decision's score and whether it was right. */
  public record Outcome(double score, boolean right) {}

  /** Fits by Newton's method, with a weak pull to the identity so that a few outcomes are safe. */
  public static Calibration fit(List<Outcome> outcomes) {
    double slope = 0;
    double intercept = 0;
    for (int step = 0; step < STEPS; step++) {
      double slopeGradient = slope - 1;
      double interceptGradient = intercept;
      double slopeCurvature = 1;
      double interceptCurvature = 1;
      double crossCurvature = 0;
      for (Outcome outcome : outcomes) {
        double probability = Softmax.sigmoid(slope * outcome.score + intercept);
        double error = probability - (outcome.right ? 1 : 0);
        double variance = probability * (1 - probability);
        slopeGradient += error * outcome.score;
        interceptGradient += error;
        slopeCurvature += variance * outcome.score * outcome.score;
        interceptCurvature += variance;
        crossCurvature += variance * outcome.score;
      }
      // Quarter steps, since full ones overshoot on outcomes that are nearly separable.
      double scale = 0.25 / (slopeCurvature * interceptCurvature - crossCurvature * crossCurvature);
      slope -= scale * (interceptCurvature * slopeGradient - crossCurvature * interceptGradient);
      intercept -= scale * (slopeCurvature * interceptGradient - crossCurvature * slopeGradient);
    }
    return new Calibration((float) Math.max(LEAST_SLOPE, slope), (float) intercept);
  }

  public double probability(double score) {
    return Softmax.sigmoid(slope * score + intercept);
  }

  /** The inverse of {@link #probability}. */
  public double scoreFor(double probability) {
    return (Softmax.logOdds(probability) - intercept) / slope;
  }

  public void write(BinaryWriter out) {
    out.putFloat(slope).putFloat(intercept);
  }

  public static Calibration read(BinaryReader in) {
    return new Calibration(in.getFloat(), in.getFloat());
  }
}
