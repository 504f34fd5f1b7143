package dev.referent.pairwise.internal.paper;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdGridTest {
  @ParameterizedTest
  @ValueSource(ints = {-60, -18, -16, 0, 8, 30})
  void findsAPeakInsideThePapersGridOrBeyondIt(int peak) {
    assertThat(ThresholdGrid.best(threshold -> -Math.abs(threshold - peak)).threshold())
        .isEqualTo(peak);
  }

  @Test
  void looksPastADipAtTheEnd() {
    assertThat(ThresholdGrid.best(at -> at == -22 ? 2 : at == -14 ? 1 : 0).threshold())
        .isEqualTo(-22);
  }
}
