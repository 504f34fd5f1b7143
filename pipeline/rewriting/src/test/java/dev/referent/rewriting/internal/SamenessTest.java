package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SamenessTest {
  private static Sameness of(String marked, double... probabilities) {
    return new Sameness(Marked.guessed(marked, probabilities).entities().get(0).mentions());
  }

  @Test
  void aLaterNameIsAsSureAsTheLinksBetween() {
    Sameness sameness = of("{1A man} came. {1He} sat. {1He} ate. {1Peter} left.", 0, 0.9, 0.8, 0.5);
    assertThat(sameness.between(0, 2)).isCloseTo(0.72f, within(0.001f));
    assertThat(sameness.withAny(mention -> mention == 3))
        .containsExactly(new double[] {0.36, 0.4, 0.5, 1}, within(0.001));
  }

  @Test
  void aDoubtStaysToTheEndOfALongRun() {
    int run = 2 * Sameness.REACH;
    double[] probabilities = new double[run + 1];
    Arrays.fill(probabilities, 1);
    probabilities[1] = 0.6;
    Sameness sameness = of("{1Peter} came." + " {1He} sat.".repeat(run), probabilities);
    assertThat(sameness.withAny(mention -> mention == 0)[run]).isCloseTo(0.6, within(0.001));
  }
}
