package dev.referent.pairwise.internal.paper;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.PairFeature;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The features of a document's pairs, worked out once for all rounds and all rows of Table 6.
 *
 * <p>Each group of features is one level of a tree, whose nodes are patterns: a pattern is its
 * parent's values and those of one more group. Most pairs share all but their last patterns.
 */
final class PairPatterns {
  static final int NONE = -1;

  private final int levels;
  private final int[] patternOfPair;
  private final int[] parents;
  private final int[] keyStarts;
  private final long[] keys;

  private PairPatterns(Builder built) {
    levels = built.groups.size();
    patternOfPair = Arrays.copyOf(built.patternOfPair, built.pairs);
    parents = Arrays.copyOf(built.parents, built.known.size());
    keyStarts = Arrays.copyOf(built.keyStarts, parents.length + 1);
    keys = Arrays.copyOf(built.keys, keyStarts[parents.length]);
  }

  int size() {
    return parents.length;
  }

  /** Each pair's pattern under the groups from the first to number {@code level}. */
  int[] atLevel(int level) {
    int[] patterns = patternOfPair.clone();
    for (int above = levels - 1; above > level; above--) {
      for (int pair = 0; pair < patterns.length; pair++) {
        patterns[pair] = parents[patterns[pair]];
      }
    }
    return patterns;
  }

  int parent(int pattern) {
    return parents[pattern];
  }

  /** Adds the values that the pattern has beyond its parent's. */
  void addOwnValues(int pattern, Features values) {
    values.addKeys(keys, keyStarts[pattern], keyStarts[pattern + 1]);
  }

  /** Takes the pairs in the order that {@link #atLevel} keeps. */
  static final class Builder {
    private final List<PairFeature> groups;
    private final Features values = new Features();
    private final Map<Long, Integer> known = new HashMap<>();
    private int[] patternOfPair = new int[1];
    private int[] parents = new int[1];
    private int[] keyStarts = new int[1];
    private long[] keys = new long[1];
    private int pairs;

    Builder(List<PairFeature> groups) {
      this.groups = groups;
    }

    /** Returns the pair's number. */
    int add(Pair pair) {
      int pattern = NONE;
      for (PairFeature group : groups) {
        group.describe(pair, values.clear());
        pattern = childWithValues(pattern);
      }
      patternOfPair = withRoom(patternOfPair, pairs);
      patternOfPair[pairs] = pattern;
      return pairs++;
    }

    PairPatterns build() {
      return new PairPatterns(this);
    }

    private int childWithValues(int parent) {
      long hash = parent;
      for (int i = 0; i < values.size(); i++) {
        hash = Features.combine(hash, values.key(i));
      }
      Integer seen = known.get(hash);
      if (seen != null) {
        return seen;
      }
      int child = known.size();
      known.put(hash, child);
      parents = withRoom(parents, child);
      parents[child] = parent;
      keyStarts = withRoom(keyStarts, child + 1);
      keyStarts[child + 1] = keyStarts[child] + values.size();
      if (keys.length < keyStarts[child + 1]) {
        keys = Arrays.copyOf(keys, 2 * keyStarts[child + 1]);
      }
      for (int i = 0; i < values.size(); i++) {
        keys[keyStarts[child] + i] = values.key(i);
      }
      return child;
    }

    private static int[] withRoom(int[] array, int index) {
      return index < array.length ? array : Arrays.copyOf(array, 2 * index);
    }
  }
}
