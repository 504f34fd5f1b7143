package dev.referent.learning.internal.syntax;

import dev.referent.learning.internal.Softmax;
import java.util.stream.IntStream;

/**
 * The best projective dependency tree, by Eisner's algorithm. A sentence may have several roots.
 */
final class ProjectiveTree {
  private final int size;
  // Indexed [head][other end], where position 0 is the root and words count from 1.
  private final float[][] complete;
  private final float[][] open;
  private final int[][] completeSplit;
  private final int[][] openSplit;
  private final int[] parents;

  /**
   * Each word's parent, or -1 for a root.
   *
   * @param scores {@code scores[word][parent]}, where a word's own index stands for the root
   */
  static int[] best(float[][] scores) {
    int[] favourites = new int[scores.length];
    for (int word = 0; word < scores.length; word++) {
      int parent = Softmax.best(scores[word]);
      favourites[word] = parent == word ? -1 : parent;
    }
    // Most sentences need no search, whose time is cubic.
    if (isProjectiveTree(favourites)) {
      return favourites;
    }
    ProjectiveTree tree = new ProjectiveTree(scores.length);
    tree.fill(scores);
    tree.followComplete(0, scores.length);
    return tree.parents;
  }

  /** It is one if every word's phrase is an unbroken run of words, and no word is above itself. */
  private static boolean isProjectiveTree(int[] parents) {
    int[] firsts = IntStream.range(0, parents.length).toArray();
    int[] lasts = firsts.clone();
    int[] below = new int[parents.length];
    for (int word = 0; word < parents.length; word++) {
      for (int above = parents[word]; above >= 0; above = parents[above]) {
        if (++below[above] >= parents.length) {
          return false;
        }
        firsts[above] = Math.min(firsts[above], word);
        lasts[above] = Math.max(lasts[above], word);
      }
    }
    return IntStream.range(0, parents.length)
        .allMatch(word -> lasts[word] - firsts[word] == below[word]);
  }

  private ProjectiveTree(int words) {
    size = words + 1;
    complete = new float[size][size];
    open = new float[size][size];
    completeSplit = new int[size][size];
    openSplit = new int[size][size];
    parents = new int[words];
  }

  private void fill(float[][] scores) {
    for (int width = 1; width < size; width++) {
      for (int left = 0, right = width; right < size; left++, right++) {
        float best = Float.NEGATIVE_INFINITY;
        int split = left;
        for (int middle = left; middle < right; middle++) {
          float score = complete[left][middle] + complete[right][middle + 1];
          if (score > best) {
            best = score;
            split = middle;
          }
        }
        openSplit[left][right] = split;
        open[left][right] = best + scores[right - 1][left == 0 ? right - 1 : left - 1];
        open[right][left] =
            left == 0 ? Float.NEGATIVE_INFINITY : best + scores[left - 1][right - 1];
        close(left, right, left + 1, right);
        close(right, left, left, right - 1);
      }
    }
  }

  private void close(int head, int end, int firstChild, int lastChild) {
    float best = Float.NEGATIVE_INFINITY;
    int split = firstChild;
    for (int child = firstChild; child <= lastChild; child++) {
      float score = open[head][child] + complete[child][end];
      if (score > best) {
        best = score;
        split = child;
      }
    }
    complete[head][end] = best;
    completeSplit[head][end] = split;
  }

  private void followComplete(int head, int end) {
    if (head == end) {
      return;
    }
    int child = completeSplit[head][end];
    parents[child - 1] = head - 1;
    int left = Math.min(head, child);
    int right = Math.max(head, child);
    followComplete(left, openSplit[left][right]);
    followComplete(right, openSplit[left][right] + 1);
    followComplete(child, end);
  }
}
