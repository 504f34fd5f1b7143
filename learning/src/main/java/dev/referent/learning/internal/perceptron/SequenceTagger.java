package dev.referent.learning.internal.perceptron;

import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import java.util.Arrays;
import java.util.List;

/** Tags a sequence as a whole, by Viterbi search over each item's features and the tag before. */
public record SequenceTagger(LinearModel model, int tags) {
  /** {@code items} holds each item's feature keys. */
  public int[] tag(List<long[]> items) {
    HashedExample example = new HashedExample();
    float[][] transitions = new float[tags + 1][tags];
    for (int previous = 0; previous <= tags; previous++) {
      for (int tag = 0; tag < tags; tag++) {
        transitions[previous][tag] = model.score(example.forLabel(after(previous), tag));
      }
    }
    int[][] cameFrom = new int[items.size()][tags];
    float[] best = transitions[tags];
    for (int i = 0; i < items.size(); i++) {
      float[] next = new float[tags];
      for (int tag = 0; tag < tags; tag++) {
        float[] ways = new float[tags];
        for (int previous = 0; previous < tags; previous++) {
          ways[previous] = i == 0 ? best[tag] : best[previous] + transitions[previous][tag];
        }
        cameFrom[i][tag] = Softmax.best(ways);
        next[tag] = ways[cameFrom[i][tag]] + model.score(example.forLabel(items.get(i), tag));
      }
      best = next;
    }
    int[] path = new int[items.size()];
    int tag = Softmax.best(best);
    for (int i = path.length - 1; i >= 0; i--) {
      path[i] = tag;
      tag = cameFrom[i][tag];
    }
    return path;
  }

  /** One step of the structured perceptron (Collins 2002). */
  public static void learn(
      AveragedPerceptron perceptron, int tags, List<long[]> items, int[] truth) {
    int[] guess = new SequenceTagger(perceptron.current(), tags).tag(items);
    if (!Arrays.equals(guess, truth)) {
      reward(perceptron, tags, items, truth, 1);
      reward(perceptron, tags, items, guess, -1);
    }
    perceptron.endExample();
  }

  private static void reward(
      AveragedPerceptron perceptron, int tags, List<long[]> items, int[] path, int direction) {
    HashedExample example = new HashedExample();
    for (int i = 0; i < path.length; i++) {
      perceptron.update(example.forLabel(items.get(i), path[i]), direction);
      perceptron.update(example.forLabel(after(i == 0 ? tags : path[i - 1]), path[i]), direction);
    }
  }

  private static long[] after(int previousTag) {
    return new long[] {Features.combine(-1, previousTag)};
  }
}
