package dev.referent.learning.internal.perceptron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.learning.internal.Features;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AveragedPerceptronTest {
  private static Features features(String... values) {
    Features features = new Features();
    Arrays.stream(values).forEach(features::add);
    return features;
  }

  private static HashedExample example(String... values) {
    return new HashedExample().withConjunctions(features(values));
  }

  @Test
  void updatesUntilTheSeparatorIsClearedAndNoFurther() {
    AveragedPerceptron perceptron = new AveragedPerceptron(16, 0.1f, 3.5f);
    for (int i = 0; i < 100; i++) {
      perceptron.learn(example("a"), true);
    }
    // The feature and the bias each gain 0.1 a step, and 18 steps pass 3.5.
    assertThat(perceptron.current().score(example("a"))).isCloseTo(3.6f, within(1e-4f));
  }

  @Test
  void theAverageIsThatOfTheWeightsAfterEachExample() {
    AveragedPerceptron perceptron = new AveragedPerceptron(16, 0.1f, 1);
    Random random = new Random(1);
    double total = 0;
    for (int i = 0; i < 50; i++) {
      perceptron.learn(example("a", "b" + random.nextInt(3)), random.nextBoolean());
      total += perceptron.current().score(example("a", "b0"));
    }
    assertThat((double) perceptron.averaged().score(example("a", "b0")))
        .isCloseTo(total / 50, within(1e-4));
  }

  @Test
  void conjunctionsLearnWhatNoSingleFeatureTells() {
    AveragedPerceptron perceptron = new AveragedPerceptron(16, 0.1f, 1);
    for (int i = 0; i < 400; i++) {
      perceptron.learn(example("x" + i % 2, "y" + i / 2 % 2), i % 2 == i / 2 % 2);
    }
    LinearModel model = perceptron.averaged();
    assertThat(List.of(model.score(example("x0", "y0")), model.score(example("x1", "y1"))))
        .allMatch(score -> score > 0);
    assertThat(List.of(model.score(example("x0", "y1")), model.score(example("x1", "y0"))))
        .allMatch(score -> score < 0);
    assertThat(
            model.bias()
                + model.addedBy(features("x0"), 0)
                + model.addedBy(features("x0", "y0"), 1))
        .isCloseTo(model.score(example("x0", "y0")), within(1e-5f));
  }

  @Test
  void theTaggerCarriesATagAcrossItemsThatLookAlike() {
    List<long[]> rising =
        Stream.of("up", "same", "same").map(word -> features(word).toKeys()).toList();
    List<long[]> falling =
        Stream.of("down", "same", "same").map(word -> features(word).toKeys()).toList();
    AveragedPerceptron perceptron = new AveragedPerceptron(16, 1, 0);
    for (int round = 0; round < 20; round++) {
      SequenceTagger.learn(perceptron, 2, rising, new int[] {1, 1, 1});
      SequenceTagger.learn(perceptron, 2, falling, new int[] {0, 0, 0});
    }
    SequenceTagger tagger = new SequenceTagger(perceptron.averaged(), 2);
    assertThat(tagger.tag(rising)).containsExactly(1, 1, 1);
    assertThat(tagger.tag(falling)).containsExactly(0, 0, 0);
  }
}
