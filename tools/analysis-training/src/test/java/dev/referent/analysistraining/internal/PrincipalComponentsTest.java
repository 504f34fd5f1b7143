package dev.referent.analysistraining.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PrincipalComponentsTest {
  @Test
  void keepsTheDirectionInWhichRowsDifferMost() {
    List<float[]> rows =
        List.of(new float[] {1, 5}, new float[] {9, 13}, new float[] {6, 8}, new float[] {4, 10});
    assertThat(PrincipalComponents.project(rows, 1))
        .extracting(row -> Math.round(100 * row[0]))
        .containsExactly(-71, 71, 0, 0);
  }
}
