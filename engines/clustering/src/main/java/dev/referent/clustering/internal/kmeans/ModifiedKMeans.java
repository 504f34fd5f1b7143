package dev.referent.clustering.internal.kmeans;

import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The top-down clustering of the paper's section 4.3 (Wilpon and Rabiner 1985).
 *
 * <p>It ends on any distances, negative ones too. A centroid never leaves its cluster, so each
 * split adds a cluster, and there are at most as many as instances. Between splits, an instance or
 * a centroid changes only if that lowers the sum of the distances to the centroids, which is a
 * whole number with a lower bound. Among equal choices the earlier instance wins.
 */
public final class ModifiedKMeans {
  private static final double UNITS = 10_000;

  private final int[][] distances;
  private final int[] centroidOf;

  private final List<Integer> centroids = new ArrayList<>();
  private final Width width;
  private final double[] widths;
  private final BitSet changed = new BitSet();

  /** The distance between two instances, of which the earlier comes first. */
  @FunctionalInterface
  public interface Distance {
    double between(int earlier, int later);
  }

  /** The paper's "intra-cluster distance", which it does not define. */
  public enum Width {
    /** Between the two members that are farthest apart. */
    DIAMETER,
    /** From the centroid to the farthest member. */
    RADIUS,
    /** From the centroid to the other members, on average. */
    MEAN
  }

  private ModifiedKMeans(int size, Distance distance, Width width) {
    this.width = width;

    distances = new int[size][size];
    for (int later = 0; later < size; later++) {
      Interruption.check();
      for (int earlier = 0; earlier < later; earlier++) {
        distances[later][earlier] = (int) Math.round(UNITS * distance.between(earlier, later));
        distances[earlier][later] = distances[later][earlier];
      }
    }
    centroidOf = new int[size];
    widths = new double[size];
  }

  /** Each instance's centroid. Every cluster of several has a width of less than {@code r}. */
  public static int[] cluster(int size, Distance distance, Width width, double r) {
    ModifiedKMeans search = new ModifiedKMeans(size, distance, width);
    if (size > 0) {
      search.centroids.add(0);
      search.changed.set(0);
      search.settle();
      for (int widest = search.widest();
          search.widths[widest] >= Math.rint(UNITS * r);
          widest = search.widest()) {
        search.split(widest);
        search.settle();
      }
    }
    return search.centroidOf;
  }

  /** Steps 1 to 3. Only a cluster whose members changed can have a new centroid. */
  private void settle() {
    while (!changed.isEmpty()) {
      Interruption.check();
      List<Integer> moved = new ArrayList<>();
      for (int old : changed.stream().toArray()) {
        int[] members = members(old);
        int centroid = medoid(members, old);
        widths[centroid] = widthOf(members, centroid);
        if (centroid != old) {
          centroids.set(centroids.indexOf(old), centroid);
          Arrays.stream(members).forEach(member -> centroidOf[member] = centroid);
          moved.add(centroid);
        }
      }
      changed.clear();
      assign(moved);
    }
  }

  /** Step 2. An instance whose own centroid stayed can only be drawn to one of the new ones. */
  private void assign(List<Integer> fresh) {
    for (int instance = 0; instance < centroidOf.length; instance++) {
      int own = centroidOf[instance];
      int nearest = own;
      for (int centroid :
          own == instance ? List.<Integer>of() : fresh.contains(own) ? centroids : fresh) {
        int gain = distances[instance][nearest] - distances[instance][centroid];
        nearest =
            gain > 0 || (gain == 0 && nearest != own && centroid < nearest) ? centroid : nearest;
      }
      if (nearest != own) {
        centroidOf[instance] = nearest;
        changed.set(own);
        changed.set(nearest);
      }
    }
  }

  private int widest() {
    int widest = centroids.get(0);
    for (int centroid : centroids) {
      widest =
          widths[centroid] > widths[widest]
                  || (widths[centroid] == widths[widest] && centroid < widest)
              ? centroid
              : widest;
    }
    return widest;
  }

  /** Step 5. */
  private void split(int centroid) {
    int[] members = members(centroid);
    int[] farthest = farthestPair(members);
    centroids.set(centroids.indexOf(centroid), farthest[0]);
    centroids.add(farthest[1]);
    for (int member : members) {
      centroidOf[member] = member == farthest[1] ? member : farthest[0];
    }
    changed.set(farthest[0]);
    changed.set(farthest[1]);
    assign(List.of(farthest[0], farthest[1]));
  }

  private int[] members(int centroid) {
    return IntStream.range(0, centroidOf.length).filter(i -> centroidOf[i] == centroid).toArray();
  }

  private int medoid(int[] members, int current) {
    int best = current;
    long least = total(members, current);
    for (int member : members) {
      long total = total(members, member);
      if (total < least) {
        best = member;
        least = total;
      }
    }
    return best;
  }

  private long total(int[] members, int from) {
    long total = 0;
    for (int member : members) {
      total += distances[from][member];
    }
    return total;
  }

  private int[] farthestPair(int[] members) {
    int first = members[0];
    int second = members[1];
    for (int i = 0; i < members.length; i++) {
      for (int j = i + 1; j < members.length; j++) {
        if (distances[members[i]][members[j]] > distances[first][second]) {
          first = members[i];
          second = members[j];
        }
      }
    }
    return new int[] {first, second};
  }

  private double widthOf(int[] members, int centroid) {
    if (members.length == 1) {
      return Double.NEGATIVE_INFINITY;
    }
    return switch (width) {
      case DIAMETER -> {
        int[] farthest = farthestPair(members);
        yield distances[farthest[0]][farthest[1]];
      }
      case RADIUS ->
          Arrays.stream(members)
              .filter(member -> member != centroid)
              .map(member -> distances[centroid][member])
              .max()
              .orElseThrow();
      case MEAN -> total(members, centroid) / (members.length - 1.0);
    };
  }
}
