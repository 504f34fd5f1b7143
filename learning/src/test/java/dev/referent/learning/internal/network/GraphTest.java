package dev.referent.learning.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GraphTest {
  private static final float STEP = 1e-2f;
  // Keeps every unit away from the ReLU's kink, where finite differences are wrong.
  private static final float[] OFFSETS = {0.5f, -0.5f, 0.5f, 0.5f, -0.5f, 0.5f};

  private final SplittableRandom random = new SplittableRandom(1);
  private final Parameters parameters = Parameters.fresh(random);

  @Test
  void gradientsMatchFiniteDifferences() {
    BiLstm lstm = new BiLstm(parameters, 4, 3);
    Dense dense = parameters.dense(12, 6);
    Embeddings table = parameters.embeddings(6, 1, 0);
    float[][] inputs = {{0.5f, -1, 0.2f, 0.9f}, {1, 0.3f, -0.7f, 0.1f}, {-0.4f, 0.8f, 0.6f, -1}};
    BiFunction<Graph, List<Node>, Node> network =
        (graph, nodes) -> {
          List<Node> states = lstm.apply(graph, nodes);
          Node mixed =
              graph.sum(
                  table,
                  new Features(),
                  Node.constant(OFFSETS),
                  graph.apply(dense, states.get(0), states.get(2)),
                  graph.product(states.get(0), states.get(1)));
          return graph.dots(graph.relu(mixed), states);
        };
    List<Node> nodes = Arrays.stream(inputs).map(input -> new Node(input, false)).toList();
    DoubleSupplier loss =
        () -> -Math.log(Softmax.of(network.apply(Graph.PREDICTING, nodes).value())[1]);

    Graph graph = Graph.training(random);
    network.apply(graph, nodes).addCrossEntropy(1);
    graph.backward();

    for (Node node : nodes) {
      for (int i = 0; i < node.value().length; i++) {
        node.value()[i] += STEP;
        double above = loss.getAsDouble();
        node.value()[i] -= 2 * STEP;
        double below = loss.getAsDouble();
        node.value()[i] += STEP;
        assertThat((double) node.gradient()[i])
            .isNotZero()
            .isCloseTo((above - below) / (2 * STEP), within(5e-5));
      }
    }
  }

  private record ExclusiveOr(Embeddings table, Dense hidden, Dense output) {
    ExclusiveOr(Parameters parameters) {
      this(parameters.embeddings(8, 1, 0), parameters.dense(1, 8), parameters.dense(8, 2));
    }

    Node scores(Graph graph, int bits) {
      Features features = new Features();
      features.add("low", bits & 1);
      features.add("high", bits >> 1);
      return graph.apply(
          output,
          graph.relu(
              graph.sum(table, features, graph.apply(hidden, Node.constant(new float[] {1})))));
    }
  }

  @Test
  void aStoredNetworkKeepsWhatItLearned() {
    ExclusiveOr trained = new ExclusiveOr(parameters);
    new Schedule(300, 2, 0.02f)
        .run(
            parameters,
            random,
            round -> List.of(0, 1, 2, 3),
            (graph, bits) ->
                trained.scores(graph, bits).addCrossEntropy(Integer.bitCount(bits) % 2),
            round -> {});
    BinaryWriter out = new BinaryWriter();
    parameters.write(out);

    ExclusiveOr stored = new ExclusiveOr(Parameters.stored(new BinaryReader(out.toBytes())));

    assertThat(
            IntStream.range(0, 4)
                .map(bits -> Softmax.best(stored.scores(Graph.PREDICTING, bits).value())))
        .containsExactly(0, 1, 1, 0);
  }
}
