package dev.referent.learning.internal.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** Passes over shuffled examples in batches, at a rate that warms up and then falls to zero. */
public record Schedule(int rounds, int batchSize, float peakRate) {
  private static final double WARM_UP_SHARE = 0.03;

  /**
   * Trains the parameters.
   *
   * @param examples the examples of a round, counted from 1
   * @param addLoss runs the network on one example and adds the gradient of its loss
   */
  public <T> void run(
      Parameters parameters,
      SplittableRandom random,
      IntFunction<List<T>> examples,
      BiConsumer<Graph, T> addLoss,
      IntConsumer afterRound) {
    for (int round = 1; round <= rounds; round++) {
      List<T> order = new ArrayList<>(examples.apply(round));
      Collections.shuffle(order, new Random(random.nextLong()));
      for (int i = 0; i < order.size(); i++) {
        Graph graph = Graph.training(random);
        addLoss.accept(graph, order.get(i));
        graph.backward();
        if ((i + 1) % batchSize == 0 || i + 1 == order.size()) {
          double done = (round - 1 + (i + 0.5) / order.size()) / rounds;
          parameters.update((float) (peakRate * Math.min(done / WARM_UP_SHARE, 1 - done)));
        }
      }
      parameters.closeVocabularies();
      afterRound.accept(round);
    }
  }
}
