package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.perceptron.AveragedPerceptron;
import dev.referent.learning.internal.perceptron.LinearModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;

/** The learner's settings from the paper's section 4.4. */
final class Perceptrons {
  static final int MOST_ROUNDS = 20;

  /** The paper gives no number of rounds for its auxiliary classifiers. */
  private static final int AUXILIARY_ROUNDS = 8;

  private static final float RATE = 0.1f;
  private static final float THICKNESS = 3.5f;

  private Perceptrons() {}

  /** Features that hold words need a far larger table than those that do not. */
  static AveragedPerceptron create(boolean lexical) {
    return new AveragedPerceptron(lexical ? 22 : 18, RATE, THICKNESS);
  }

  /** Shows the learner every example in each round, in a fresh order. */
  static <T> LinearModel train(
      List<T> examples, Random random, BiConsumer<AveragedPerceptron, T> learn) {
    AveragedPerceptron perceptron = new AveragedPerceptron(20, RATE, THICKNESS);
    List<T> order = new ArrayList<>(examples);
    for (int round = 0; round < AUXILIARY_ROUNDS; round++) {
      Collections.shuffle(order, random);
      order.forEach(example -> learn.accept(perceptron, example));
    }
    return perceptron.averaged();
  }
}
