package dev.referent.learning.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LabelChainTest {
  private static final int LABELS = 3;
  private static final LabelChain.Grammar GRAMMAR =
      (previous, label) -> label != 2 || previous == 1;

  @Property(seed = "1", tries = 100)
  void findsTheBestOfAllAllowedSequences(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int length) {
    Random random = new Random(seed);
    LabelChain chain = new LabelChain(LABELS, GRAMMAR);
    Node transitions = noise(random, chain.transitions());
    List<Node> scores = Stream.generate(() -> noise(random, LABELS)).limit(length).toList();
    int[] allowed = random.ints(length, 0, 1 << LABELS).map(bits -> bits | 1).toArray();
    ToDoubleFunction<int[]> score =
        path ->
            IntStream.range(0, length)
                .mapToDouble(
                    i -> {
                      int previous = i == 0 ? -1 : path[i - 1];
                      return !GRAMMAR.allows(previous, path[i]) || (allowed[i] >> path[i] & 1) == 0
                          ? Double.NEGATIVE_INFINITY
                          : scores.get(i).value()[path[i]]
                              + transitions
                                  .value()[(i == 0 ? LABELS : previous) * LABELS + path[i]];
                    })
                .sum();
    double best =
        IntStream.range(0, (int) Math.pow(LABELS, length))
            .mapToObj(
                code ->
                    IntStream.iterate(code, rest -> rest / LABELS)
                        .limit(length)
                        .map(rest -> rest % LABELS)
                        .toArray())
            .mapToDouble(score)
            .max()
            .orElseThrow();
    assertThat(score.applyAsDouble(chain.best(scores, transitions, allowed)))
        .isCloseTo(best, within(1e-4));
  }

  private static Node noise(Random random, int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = random.nextFloat();
    }
    return Node.constant(values);
  }
}
