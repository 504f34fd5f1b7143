package dev.referent.learning.internal.network;

import dev.referent.learning.internal.Softmax;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A linear-chain conditional random field (Lafferty and others 2001). Each item may be held to a
 * set of labels, given as bits, so partly labelled text trains it and known edges bind it.
 */
public final class LabelChain {
  private final int labels;
  // For each label, those that it may follow. The label numbered `labels` starts the sequence.
  private final int[][] predecessors;

  /** Says whether a label may follow another, or -1 for the start. */
  @FunctionalInterface
  public interface Grammar {
    boolean allows(int previous, int label);
  }

  public LabelChain(int labels, Grammar grammar) {
    this.labels = labels;
    predecessors = new int[labels][];
    Arrays.setAll(
        predecessors,
        label ->
            IntStream.rangeClosed(0, labels)
                .filter(previous -> grammar.allows(previous == labels ? -1 : previous, label))
                .toArray());
  }

  /** The length of the vector of transition scores. */
  public int transitions() {
    return (labels + 1) * labels;
  }

  /** The best sequence of allowed labels, of which there must be one. */
  public int[] best(List<Node> scores, Node transitions, int[] allowed) {
    byte[] cameFrom = new byte[scores.size() * labels];
    float[] best = new float[labels + 1];
    Arrays.fill(best, 0, labels, Float.NEGATIVE_INFINITY);
    for (int i = 0; i < scores.size(); i++) {
      float[] next = new float[labels + 1];
      Arrays.fill(next, Float.NEGATIVE_INFINITY);
      for (int label = 0; label < labels; label++) {
        if ((allowed[i] >> label & 1) != 0) {
          for (int previous : predecessors[label]) {
            float score = best[previous] + transitions.value()[previous * labels + label];
            if (score > next[label]) {
              next[label] = score;
              cameFrom[i * labels + label] = (byte) previous;
            }
          }
          next[label] += scores.get(i).value()[label];
        }
      }
      best = next;
    }
    int[] path = new int[scores.size()];
    int label = Softmax.best(best);
    for (int i = path.length - 1; i >= 0; i--) {
      path[i] = label;
      label = cameFrom[i * labels + label];
    }
    return path;
  }

  /** The loss is minus the log of the share that the right sequences have among the possible. */
  public void addLoss(List<Node> scores, Node transitions, int[] possible, int[] right) {
    addMarginals(scores, transitions, possible, 1);
    addMarginals(scores, transitions, right, -1);
  }

  private void addMarginals(List<Node> scores, Node transitions, int[] allowed, int sign) {
    int size = scores.size();
    float[] steps = Softmax.of(transitions.value());
    float[][] weights = new float[size][];
    double[][] forward = new double[size + 1][labels + 1];
    double[] totals = new double[size];
    forward[0][labels] = 1;
    for (int i = 0; i < size; i++) {
      weights[i] = Softmax.of(scores.get(i).value());
      for (int label = 0; label < labels; label++) {
        weights[i][label] = (allowed[i] >> label & 1) * (weights[i][label] + Float.MIN_NORMAL);
        for (int previous : predecessors[label]) {
          forward[i + 1][label] +=
              forward[i][previous] * steps[previous * labels + label] * weights[i][label];
        }
        totals[i] += forward[i + 1][label];
      }
      for (int label = 0; label < labels; label++) {
        forward[i + 1][label] /= totals[i];
      }
    }
    double[] backward = new double[labels + 1];
    Arrays.fill(backward, 1);
    for (int i = size - 1; i >= 0; i--) {
      double[] earlier = new double[labels + 1];
      for (int label = 0; label < labels; label++) {
        scores.get(i).gradient()[label] += (float) (sign * forward[i + 1][label] * backward[label]);
        for (int previous : predecessors[label]) {
          double way =
              backward[label] * weights[i][label] * steps[previous * labels + label] / totals[i];
          earlier[previous] += way;
          transitions.gradient()[previous * labels + label] +=
              (float) (sign * forward[i][previous] * way);
        }
      }
      backward = earlier;
    }
  }
}
