package dev.referent.evaluation.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How many mentions each key entity shares with each response entity, and the metrics of that. */
final class Overlaps {
  private static final int NONE = -1;

  private final List<int[]> key;
  private final List<int[]> response;
  private final List<Cell> cells = new ArrayList<>();

  /**
   * A pair of entities that share mentions. The three counts differ only where the key repeats a
   * span, which each metric of the reference scorer treats in its own way.
   */
  private static final class Cell {
    final int keyEntity;
    final int responseEntity;
    int copies;
    int distinct;

    /** The shared mentions that no later key entity lists. */
    int owned;

    Cell(int keyEntity, int responseEntity) {
      this.keyEntity = keyEntity;
      this.responseEntity = responseEntity;
    }
  }

  Overlaps(Clusterings clusterings) {
    key = clusterings.key();
    response = clusterings.response();
    int[] responseEntityOf = lastEntityOf(response, clusterings.allMentions());
    int[] owner = lastEntityOf(key, clusterings.allMentions());
    int[] lastSeenIn = lastEntityOf(List.of(), clusterings.allMentions());
    Cell[] latest = new Cell[response.size()];
    for (int k = 0; k < key.size(); k++) {
      for (int mention : key.get(k)) {
        int r = responseEntityOf[mention];
        if (r == NONE) {
          continue;
        }
        if (latest[r] == null || latest[r].keyEntity != k) {
          latest[r] = new Cell(k, r);
          cells.add(latest[r]);
        }
        latest[r].copies++;
        if (lastSeenIn[mention] != k) {
          lastSeenIn[mention] = k;
          latest[r].distinct++;
          latest[r].owned += owner[mention] == k ? 1 : 0;
        }
      }
    }
  }

  Tally muc() {
    return Tally.shared(
        sum(cell -> Math.max(0, cell.owned - 1)),
        mentions(key) - key.size(),
        mentions(response) - response.size());
  }

  Tally bCubed() {
    return new Tally(
        sum(cell -> (double) cell.owned * cell.distinct / keySize(cell)),
        mentions(key),
        sum(cell -> (double) cell.owned * cell.distinct / responseSize(cell)),
        mentions(response));
  }

  Tally ceafM() {
    return Tally.shared(bestPairing(cell -> cell.copies), mentions(key), mentions(response));
  }

  Tally ceafE() {
    return Tally.shared(
        bestPairing(cell -> 2.0 * cell.copies / (keySize(cell) + responseSize(cell))),
        key.size(),
        response.size());
  }

  Tally lea() {
    return new Tally(
        sum(cell -> resolvedWeight(keySize(cell), responseSize(cell), cell.distinct)),
        mentions(key),
        sum(cell -> resolvedWeight(responseSize(cell), keySize(cell), cell.owned)),
        mentions(response));
  }

  /** An entity's size times the share of its links that lie in the other entity. */
  private static double resolvedWeight(int size, int otherSize, int shared) {
    if (size == 1) {
      // A singleton's one link is to itself, and only another singleton has that link.
      return otherSize == 1 ? shared : 0;
    }
    return shared * (shared - 1.0) / (size - 1);
  }

  private double bestPairing(ToDoubleFunction<Cell> similarity) {
    List<Assignment.Edge> edges =
        cells.stream()
            .map(
                c ->
                    new Assignment.Edge(c.keyEntity, c.responseEntity, similarity.applyAsDouble(c)))
            .toList();
    return Assignment.heaviest(key.size(), response.size(), edges).stream()
        .mapToDouble(Assignment.Edge::weight)
        .sum();
  }

  private double sum(ToDoubleFunction<Cell> term) {
    return cells.stream().mapToDouble(term).sum();
  }

  private int keySize(Cell cell) {
    return key.get(cell.keyEntity).length;
  }

  private int responseSize(Cell cell) {
    return response.get(cell.responseEntity).length;
  }

  private static int mentions(List<int[]> entities) {
    return entities.stream().mapToInt(entity -> entity.length).sum();
  }

  private static int[] lastEntityOf(List<int[]> entities, int mentions) {
    int[] entityOf = new int[mentions];
    Arrays.fill(entityOf, NONE);
    for (int entity = 0; entity < entities.size(); entity++) {
      for (int mention : entities.get(entity)) {
        entityOf[mention] = entity;
      }
    }
    return entityOf;
  }
}
