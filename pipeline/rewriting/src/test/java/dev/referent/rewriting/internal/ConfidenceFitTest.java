package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.learning.internal.Softmax;
import dev.referent.rewriting.internal.Confidences.Sign;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ConfidenceFitTest {
  @Test
  void findsTheWeightsThatMadeTheOutcomes() {
    Random random = new Random(1);
    List<double[]> right = new ArrayList<>();
    List<double[]> wrong = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      double[] signs = new double[Sign.values().length];
      double link = random.nextGaussian() * 2;
      int plural = random.nextInt(2);
      signs[Sign.BIAS.ordinal()] = 1;
      signs[Sign.OWN_LINK.ordinal()] = link;
      signs[Sign.PLURAL.ordinal()] = plural;
      (random.nextDouble() < Softmax.sigmoid(1 + link - 2 * plural) ? right : wrong).add(signs);
    }

    Map<String, Double> weights = ConfidenceFit.of(right, wrong);

    assertThat(weights.get("bias")).isCloseTo(1, within(0.3));
    assertThat(weights.get("own-link")).isCloseTo(1, within(0.3));
    assertThat(weights.get("plural")).isCloseTo(-2, within(0.4));
  }

  @Test
  void keepsTheUsualWeightsWhereDevSaysNothing() {
    Map<String, Double> weights = ConfidenceFit.of(List.of(), List.of());

    for (Sign sign : Sign.values()) {
      assertThat(weights.get(sign.label())).isCloseTo(sign.usualWeight, within(1e-9));
    }
  }
}
