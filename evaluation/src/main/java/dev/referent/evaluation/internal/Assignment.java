package dev.referent.evaluation.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The heaviest one-to-one pairing in a sparse bipartite graph, by shortest augmenting paths.
 *
 * <p>A search follows edges only, so it stays within its row's connected component, and it ends at
 * the first free column. No matrix is built, which lets it take the entities of a whole novel.
 */
final class Assignment {
  /** A pair that may be chosen. Its weight is positive. */
  record Edge(int row, int column, double weight) {}

  private record Step(Edge edge, double distance, long turn, @Nullable Step previous) {}

  /** Among equals a free column, whose turn is 0, goes first, and the others breadth first. */
  private static final Comparator<Step> NEAREST =
      Comparator.comparingDouble(Step::distance).thenComparingLong(Step::turn);

  private final List<List<Edge>> edgesOfRow = new ArrayList<>();
  private final @Nullable Edge[] chosenAtColumn;
  private final double[] price;
  private final int[] settledInSearch;
  private final int[] reachedInSearch;
  private final double[] nearest;
  private int search;
  private long steps;
  private double nearestFree;

  private Assignment(int rows, int columns, List<Edge> edges) {
    for (int row = 0; row < rows; row++) {
      // A column of its own, worth nothing, stands for leaving the row unpaired.
      edgesOfRow.add(new ArrayList<>(List.of(new Edge(row, columns + row, 0))));
    }
    edges.forEach(edge -> edgesOfRow.get(edge.row).add(edge));
    chosenAtColumn = new Edge[columns + rows];
    price = new double[columns + rows];
    settledInSearch = new int[columns + rows];
    reachedInSearch = new int[columns + rows];
    nearest = new double[columns + rows];
  }

  static List<Edge> heaviest(int rows, int columns, List<Edge> edges) {
    Assignment assignment = new Assignment(rows, columns, edges);
    for (int row = 0; row < rows; row++) {
      assignment.place(row);
    }
    return Arrays.stream(assignment.chosenAtColumn, 0, columns).filter(Objects::nonNull).toList();
  }

  private void place(int row) {
    PriorityQueue<Step> frontier = new PriorityQueue<>(NEAREST);
    List<Step> settled = new ArrayList<>();
    search++;
    nearestFree = Double.POSITIVE_INFINITY;
    extend(frontier, row, 0, null);
    while (true) {
      Step step = frontier.remove();
      int column = step.edge.column;
      Edge holder = chosenAtColumn[column];
      if (holder == null) {
        settled.forEach(passed -> price[passed.edge.column] += step.distance - passed.distance);
        for (Step back = step; back != null; back = back.previous) {
          chosenAtColumn[back.edge.column] = back.edge;
        }
        return;
      }
      if (settledInSearch[column] != search) {
        settledInSearch[column] = search;
        settled.add(step);
        extend(frontier, holder.row, step.distance - cost(holder), step);
      }
    }
  }

  private void extend(PriorityQueue<Step> frontier, int row, double base, @Nullable Step previous) {
    for (Edge edge : edgesOfRow.get(row)) {
      int column = edge.column;
      double distance = base + cost(edge);
      if (distance < nearestFree
          && (reachedInSearch[column] != search || distance < nearest[column])) {
        reachedInSearch[column] = search;
        nearest[column] = distance;
        boolean free = chosenAtColumn[column] == null;
        if (free) {
          nearestFree = distance;
        }
        frontier.add(new Step(edge, distance, free ? 0 : ++steps, previous));
      }
    }
  }

  private double cost(Edge edge) {
    return price[edge.column] - edge.weight;
  }
}
