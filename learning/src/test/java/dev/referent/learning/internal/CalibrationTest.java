package dev.referent.learning.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  @Test
  void recoversTheCurveThatMadeTheOutcomes() {
    Random random = new Random(1);
    List<Calibration.Outcome> outcomes =
        random
            .doubles(5000, -6, 6)
            .mapToObj(
                score ->
                    new Calibration.Outcome(
                        score, random.nextDouble() < Softmax.sigmoid(0.5 * score - 1)))
            .toList();
    Calibration fitted = Calibration.fit(outcomes);
    assertThat(fitted.slope()).isCloseTo(0.5f, within(0.05f));
    assertThat(fitted.intercept()).isCloseTo(-1f, within(0.1f));
  }

  @Test
  void aSingleOutcomeGivesNoCertainty() {
    assertThat(Calibration.fit(List.of(new Calibration.Outcome(1, true))).probability(1))
        .isBetween(0.5, 0.95);
  }
}
