package dev.referent.core.internal.analysis;

/**
 * A word's place in WordNet. Every array holds sorted synset numbers.
 *
 * @param ancestors all hypernyms of any sense, near and far
 * @param specificAncestors those, and the senses, less the few that lie next to the root
 */
public record Senses(int[] synsets, int[] antonyms, int[] ancestors, int[] specificAncestors) {
  static final Senses NONE = new Senses(new int[0], new int[0], new int[0], new int[0]);

  public boolean isSynonymOf(Senses other) {
    return meet(synsets, other.synsets);
  }

  public boolean isAntonymOf(Senses other) {
    return meet(antonyms, other.synsets);
  }

  public boolean isHypernymOf(Senses other) {
    return meet(synsets, other.ancestors);
  }

  public boolean sharesHypernymWith(Senses other) {
    return meet(specificAncestors, other.specificAncestors);
  }

  private static boolean meet(int[] a, int[] b) {
    int i = 0;
    int j = 0;
    while (i < a.length && j < b.length) {
      if (a[i] == b[j]) {
        return true;
      } else if (a[i] < b[j]) {
        i++;
      } else {
        j++;
      }
    }
    return false;
  }
}
