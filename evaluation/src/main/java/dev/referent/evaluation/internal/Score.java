package dev.referent.evaluation.internal;

/** One metric's figures, in percent. */
public record Score(double recall, double precision, double f1) {
  static Score mean(Score... scores) {
    double recall = 0;
    double precision = 0;
    double f1 = 0;
    for (Score score : scores) {
      recall += score.recall;
      precision += score.precision;
      f1 += score.f1;
    }
    return new Score(recall / scores.length, precision / scores.length, f1 / scores.length);
  }
}
