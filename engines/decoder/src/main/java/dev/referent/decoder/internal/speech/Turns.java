package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.engine.Interruption;
import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The chances of each quotation's speaker in a conditional random field, by the forward-backward
 * algorithm. A state is the speaker and whoever spoke before them, so one named speaker decides a
 * run of replies in both directions.
 */
final class Turns {
  /** Stands for a speaker who is not among the candidates. */
  static final int STRANGER = -1;

  /** Who speaks, as against the quotation before. */
  enum Move {
    GOES_ON,
    REPLIES,
    ANSWERS_FIRST,
    BREAKS_IN
  }

  private static final int MOVES = Move.values().length;

  /**
   * One quotation's options and their log odds.
   *
   * @param entities the last is the {@link #STRANGER}
   */
  record Step(int[] entities, float[] ofEntity, float[] ofMove) {}

  final List<double[]> ofEntity = new ArrayList<>();
  final List<double[]> ofMove = new ArrayList<>();

  private interface Transition {
    void accept(int from, int to, int move, double weight);
  }

  private final List<Step> steps;

  Turns(List<Step> steps) {
    this.steps = steps;
    List<double[]> forward = new ArrayList<>(List.of(new double[] {1}));
    for (int q = 0; q < steps.size(); q++) {
      double[] before = forward.get(q);
      double[] here = new double[size(q) * size(q)];
      each(q, (from, to, move, weight) -> here[to] += before[from] * weight);
      forward.add(normalized(here));
    }
    double[] backward = new double[forward.get(steps.size()).length];
    Arrays.fill(backward, 1);
    for (int q = steps.size() - 1; q >= 0; q--) {
      double[] before = forward.get(q);
      double[] after = backward;
      double[] earlier = new double[before.length];
      double[] entities = new double[size(q)];
      double[] moves = new double[MOVES];
      each(
          q,
          (from, to, move, weight) -> {
            double chance = before[from] * weight * after[to];
            earlier[from] += weight * after[to];
            entities[to / entities.length] += chance;
            moves[move] += chance;
          });
      backward = normalized(earlier);
      ofEntity.add(normalized(entities));
      ofMove.add(normalized(moves));
    }
    Collections.reverse(ofEntity);
    Collections.reverse(ofMove);
  }

  private void each(int q, Transition transition) {
    Interruption.check();
    Step step = steps.get(q);
    int size = size(q);
    int stranger = size - 1;
    // Where each earlier candidate stands among these.
    int[] now =
        IntStream.of(q == 0 ? new int[] {STRANGER} : steps.get(q - 1).entities)
            .map(
                entity ->
                    IntStream.range(0, size)
                        .filter(i -> step.entities[i] == entity)
                        .findFirst()
                        .orElse(stranger))
            .toArray();
    float[] entities = Softmax.of(step.ofEntity);
    float[] moves = Softmax.of(step.ofMove);
    for (int from = 0; from < now.length * now.length; from++) {
      int latest = now[from / now.length];
      int other = now[from % now.length];
      for (int speaker = 0; speaker < size; speaker++) {
        Move move =
            speaker == latest && speaker != stranger
                ? Move.GOES_ON
                : other == stranger
                    ? Move.ANSWERS_FIRST
                    : speaker == other ? Move.REPLIES : Move.BREAKS_IN;
        transition.accept(
            from,
            speaker * size + (move == Move.GOES_ON ? other : latest),
            move.ordinal(),
            ((double) entities[speaker] + Float.MIN_NORMAL) * moves[move.ordinal()]);
      }
    }
  }

  private int size(int q) {
    return steps.get(q).entities.length;
  }

  private static double[] normalized(double[] weights) {
    double total = DoubleStream.of(weights).sum();
    Arrays.setAll(weights, i -> weights[i] / total);
    return weights;
  }
}
