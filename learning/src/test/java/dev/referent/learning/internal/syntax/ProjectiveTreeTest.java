package dev.referent.learning.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProjectiveTreeTest {
  @Property(seed = "1", tries = 100)
  void findsTheBestOfAllProjectiveTrees(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(5);
    float[][] scores = new float[size][size];
    for (float[] row : scores) {
      for (int i = 0; i < size; i++) {
        row[i] = random.nextInt(100);
      }
    }
    double best = 0;
    for (int code = 0; code < Math.pow(size, size); code++) {
      int[] parents = new int[size];
      for (int i = 0, rest = code; i < size; i++, rest /= size) {
        parents[i] = rest % size == i ? -1 : rest % size;
      }
      best = isProjectiveTree(parents) ? Math.max(best, total(scores, parents)) : best;
    }
    int[] found = ProjectiveTree.best(scores);
    assertThat(isProjectiveTree(found)).isTrue();
    assertThat(total(scores, found)).isEqualTo(best);
  }

  private static double total(float[][] scores, int[] parents) {
    return IntStream.range(0, parents.length)
        .mapToDouble(i -> scores[i][parents[i] < 0 ? i : parents[i]])
        .sum();
  }

  private static boolean isProjectiveTree(int[] parents) {
    return IntStream.range(0, parents.length)
        .allMatch(
            child ->
                descends(parents, child, -1)
                    && IntStream.range(
                            Math.min(child, parents[child]) + 1, Math.max(child, parents[child]))
                        .allMatch(between -> descends(parents, between, parents[child])));
  }

  private static boolean descends(int[] parents, int word, int ancestor) {
    int node = word;
    for (int step = 0; step <= parents.length && node != ancestor && node >= 0; step++) {
      node = parents[node];
    }
    return node == ancestor;
  }
}
