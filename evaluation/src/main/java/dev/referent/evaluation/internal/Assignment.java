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

  private record Step(Edge edge, double distance, boolean taken, @Nullable Step previous) {}

  private static final Comparator<Step> NEAREST =
      Comparator.comparingDouble(Step::distance)
          .thenComparing(Step::taken)
          .thenComparingInt(step -> step.edge.column);

  private final List<List<Edge>> edgesOfRow = new ArrayList<>();
  private final @Nullable Edge[] chosenAtColumn;
  private final double[] price;
  private final int[] settledInSearch;

  private Assignment(int rows, int columns, List<Edge> edges) {
    for (int row = 0; row < rows; row++) {
      // A column of its own, worth nothing, stands for leaving the row unpaired.
      edgesOfRow.add(new ArrayList<>(List.of(new Edge(row, columns + row, 0))));
    }
    edges.forEach(edge -> edgesOfRow.get(edge.row).add(edge));
    chosenAtColumn = new Edge[columns + rows];
    price = new double[columns + rows];
    settledInSearch = new int[columns + rows];
    Arrays.fill(settledInSearch, -1);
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
      if (settledInSearch[column] != row) {
        settledInSearch[column] = row;
        settled.add(step);
        extend(frontier, holder.row, step.distance - cost(holder), step);
      }
    }
  }

  private void extend(PriorityQueue<Step> frontier, int row, double base, @Nullable Step previous) {
    for (Edge edge : edgesOfRow.get(row)) {
      frontier.add(
          new Step(edge, base + cost(edge), chosenAtColumn[edge.column] != null, previous));
    }
  }

  private double cost(Edge edge) {
    return price[edge.column] - edge.weight;
  }
}
