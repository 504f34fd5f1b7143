package dev.referent.evaluation.internal;

/** The numerators and denominators of a recall and a precision, which add up over documents. */
record Tally(double recalled, double inKey, double correct, double inResponse) {
  static final Tally ZERO = new Tally(0, 0, 0, 0);

  static Tally shared(double common, double inKey, double inResponse) {
    return new Tally(common, inKey, common, inResponse);
  }

  Tally plus(Tally other) {
    return new Tally(
        recalled + other.recalled,
        inKey + other.inKey,
        correct + other.correct,
        inResponse + other.inResponse);
  }

  Score score() {
    double recall = inKey == 0 ? 0 : 100 * recalled / inKey;
    double precision = inResponse == 0 ? 0 : 100 * correct / inResponse;
    double sum = recall + precision;
    return new Score(recall, precision, sum == 0 ? 0 : 2 * recall * precision / sum);
  }
}
