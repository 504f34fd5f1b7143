package dev.referent.clustering.internal.kmeans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ModifiedKMeansTest {
  /** Few distinct values, so that ties and negative distances abound. */
  private static ModifiedKMeans.Distance random(int size, long seed) {
    int[] halves = new Random(seed).ints((long) size * size, -6, 7).toArray();
    return (earlier, later) -> halves[earlier * size + later] / 2.0;
  }

  @Property(seed = "1", tries = 400)
  void endsOnAnyDistancesWithEveryClusterNarrowerThanR(
      @ForAll @IntRange(max = 40) int size,
      @ForAll long seed,
      @ForAll @IntRange(min = -4, max = 4) int r,
      @ForAll boolean byRadius) {
    ModifiedKMeans.Distance distance = random(size, seed);
    int[] centroids =
        ModifiedKMeans.cluster(
            size,
            distance,
            byRadius ? ModifiedKMeans.Width.RADIUS : ModifiedKMeans.Width.DIAMETER,
            r);
    for (int later = 0; later < size; later++) {
      assertThat(centroids[centroids[later]]).isEqualTo(centroids[later]);
      for (int earlier = 0; earlier < later; earlier++) {
        if (byRadius
            ? centroids[earlier] == later || centroids[later] == earlier
            : centroids[earlier] == centroids[later]) {
          assertThat(distance.between(earlier, later)).isLessThan(r);
        }
      }
    }
  }

  @Property(seed = "2", tries = 100)
  void blocksFindGroupsThatAreFarApartInTheText(
      @ForAll @IntRange(min = 1, max = 60) int size,
      @ForAll @IntRange(min = 1, max = 70) int block,
      @ForAll long seed) {
    List<Integer> groups = new Random(seed).ints(size, 0, 5).boxed().toList();
    int[] entities =
        Blocks.cluster(
            size,
            block,
            (a, b) -> groups.get(a).equals(groups.get(b)) ? -1 : 2,
            (mention, start) ->
                Stream.of(groups.indexOf(groups.get(mention)))
                    .filter(first -> first < start)
                    .toList(),
            1);
    assertThat(entities).containsExactly(groups.stream().mapToInt(groups::indexOf).toArray());
  }
}
