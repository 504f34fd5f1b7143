package dev.referent.evaluation.internal;

import static dev.referent.evaluation.internal.Letters.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MetricPropertiesTest {
  private static final String SEED = "2008";

  /** Up to 12 mentions in up to 5 entities, each span once. */
  @Provide
  Arbitrary<String> partitions() {
    return Arbitraries.integers()
        .between(-1, 4)
        .list()
        .ofSize(12)
        .map(
            entityOf -> {
              String[] entities = {"", "", "", "", ""};
              for (int i = 0; i < entityOf.size(); i++) {
                if (entityOf.get(i) >= 0) {
                  entities[entityOf.get(i)] += (char) ('a' + i);
                }
              }
              return String.join(" ", entities);
            });
  }

  @Provide
  Arbitrary<String> withRepeats() {
    return Arbitraries.strings().withChars("abcdefgh  ").ofMinLength(4).ofMaxLength(14);
  }

  @Property(seed = SEED, tries = 300)
  void swappingTheSidesSwapsRecallAndPrecision(
      @ForAll("partitions") String key, @ForAll("partitions") String response) {
    Scores forward = score(key, response);
    Scores backward = score(response, key);
    for (Metric metric : Metric.values()) {
      assertThat(forward.get(metric).f1()).isBetween(0.0, 100 + 1e-9);
      // BLANC's mean depends on which kinds of pair the key has.
      if (metric != Metric.BLANC) {
        assertThat(forward.get(metric).recall())
            .isCloseTo(backward.get(metric).precision(), within(1e-9));
      }
    }
  }

  @Property(seed = SEED, tries = 300)
  void orderMeansNothing(@ForAll("partitions") String key, @ForAll("partitions") String response) {
    Scores reversed = score(key, new StringBuilder(response).reverse().toString());
    for (Metric metric : Metric.values()) {
      assertThat(reversed.get(metric).f1())
          .isCloseTo(score(key, response).get(metric).f1(), within(1e-9));
    }
  }

  @Property(seed = SEED, tries = 500)
  void theAssignmentIsAsHeavyAsTheBestOfAll(@ForAll long seed) {
    Random random = new Random(seed);
    double[][] weights = new double[6][5];
    List<Assignment.Edge> edges = new ArrayList<>();
    for (int row = 0; row < 6; row++) {
      for (int column = 0; column < 5; column++) {
        if (random.nextBoolean()) {
          weights[row][column] = (1 + random.nextInt(7)) / 7.0;
          edges.add(new Assignment.Edge(row, column, weights[row][column]));
        }
      }
    }
    List<Assignment.Edge> chosen = Assignment.heaviest(6, 5, edges);
    assertThat(chosen).map(Assignment.Edge::row).doesNotHaveDuplicates();
    assertThat(chosen.stream().mapToDouble(Assignment.Edge::weight).sum())
        .isCloseTo(bestOfAll(weights, 0, 0), within(1e-9));
  }

  @Property(seed = SEED, tries = 500)
  void blancCountsWhatListingThePairsWould(
      @ForAll("withRepeats") String key, @ForAll("withRepeats") String response) {
    Clusterings both =
        new Scorer(Match.EXACT, true)
            .match(Letters.entities(key), Letters.entities(response), HeadFinder.NONE);
    assertThat(Blanc.of(both)).isEqualTo(new Blanc(listed(both, true), listed(both, false)));
  }

  private static double bestOfAll(double[][] weights, int row, int taken) {
    if (row == weights.length) {
      return 0;
    }
    double best = bestOfAll(weights, row + 1, taken);
    for (int column = 0; column < weights[row].length; column++) {
      if ((taken & (1 << column)) == 0) {
        best =
            Math.max(
                best, weights[row][column] + bestOfAll(weights, row + 1, taken | (1 << column)));
      }
    }
    return best;
  }

  private static Tally listed(Clusterings both, boolean together) {
    Set<List<Integer>> key = pairs(both.key(), together);
    Set<List<Integer>> response = pairs(both.response(), together);
    return Tally.shared(
        (double) key.stream().filter(response::contains).count(), key.size(), response.size());
  }

  private static Set<List<Integer>> pairs(List<int[]> entities, boolean together) {
    record Copy(int entity, int mention) {}
    List<Copy> earlier = new ArrayList<>();
    Set<List<Integer>> pairs = new HashSet<>();
    for (int entity = 0; entity < entities.size(); entity++) {
      for (int mention : entities.get(entity)) {
        for (Copy other : earlier) {
          if ((other.entity() == entity) == together) {
            pairs.add(Stream.of(mention, other.mention()).sorted().toList());
          }
        }
        earlier.add(new Copy(entity, mention));
      }
    }
    return pairs;
  }
}
