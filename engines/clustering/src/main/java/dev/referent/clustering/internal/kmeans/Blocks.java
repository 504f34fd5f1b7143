package dev.referent.clustering.internal.kmeans;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Clusters a document a block of mentions at a time, so that time is linear in its length. Earlier
 * mentions that a block may refer to are clustered along with it, and lend their entities to the
 * clusters that they end up in.
 */
public final class Blocks {
  /** The earlier mentions that a mention should meet, though they lie in an earlier block. */
  @FunctionalInterface
  public interface Reminders {
    List<Integer> of(int mention, int blockStart);
  }

  private Blocks() {}

  /** For each mention, the first mention of its entity. */
  public static int[] cluster(
      int size, int blockSize, ModifiedKMeans.Distance distance, Reminders reminders, double r) {
    int[] entities = new int[size];
    for (int start = 0; start < size; start += blockSize) {

      int end = (int) Math.min(size, (long) start + blockSize);
      Set<Integer> met = new TreeSet<>();
      for (int mention = start; start > 0 && mention < end; mention++) {
        met.addAll(reminders.of(mention, start));
      }
      int[] instances =
          IntStream.concat(met.stream().mapToInt(Integer::intValue), IntStream.range(start, end))
              .toArray();
      int[] centroids =
          ModifiedKMeans.cluster(
              instances.length,
              (a, b) -> distance.between(instances[a], instances[b]),
              ModifiedKMeans.Width.DIAMETER,
              r);
      for (int i = met.size(); i < instances.length; i++) {
        entities[instances[i]] = entityOf(i, instances, centroids, met.size(), distance, entities);
      }
    }
    return entities;
  }

  /** That of the nearest earlier member of the cluster. Two earlier entities are never merged. */
  private static int entityOf(
      int instance,
      int[] instances,
      int[] centroids,
      int reminded,
      ModifiedKMeans.Distance distance,
      int[] entities) {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int other = 0; other < instance && (other < reminded || nearest < 0); other++) {
      if (centroids[other] == centroids[instance]) {
        double apart = distance.between(instances[other], instances[instance]);
        if (apart <= least) {
          nearest = other;
          least = apart;
        }
      }
    }
    return nearest < 0 ? instances[instance] : entities[instances[nearest]];
  }
}
