package dev.referent.linking.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Numbers the words of contexts, and weighs each by how few documents have it. */
final class Terms {
  static final int[] NONE = {};

  // Weights are whole numbers, so that a sum does not depend on the order of the documents.
  private static final int UNIT = 1000;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> words = new ArrayList<>();
  private int[] documentsWith = new int[1024];
  private int[] latestDocument = new int[1024];
  private int documents;

  void nextDocument() {
    documents++;
  }

  /** In ascending order. The words count as the current document's. */
  int[] of(Set<String> some) {
    return some.stream().mapToInt(this::number).sorted().toArray();
  }

  private int number(String word) {
    int number = numbers.computeIfAbsent(word, unseen -> words.size());
    if (number == words.size()) {
      words.add(word);
    }
    if (number == documentsWith.length) {
      documentsWith = Arrays.copyOf(documentsWith, 2 * number);
      latestDocument = Arrays.copyOf(latestDocument, 2 * number);
    }
    documentsWith[number] += latestDocument[number] == documents ? 0 : 1;
    latestDocument[number] = documents;
    return number;
  }

  /** A shared word counts 1 if only two documents have it, and less the more do. */
  double shared(int[] one, int[] other) {
    long sum = 0;
    for (int i = 0, j = 0; i < one.length && j < other.length; ) {
      int order = Integer.compare(one[i], other[j]);
      sum += order == 0 ? weight(one[i]) : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return (double) sum / UNIT;
  }

  private int weight(int term) {
    double all = documents + 2.0;
    double rarity = Math.log(all / Math.max(2, documentsWith[term])) / Math.log(all / 2);
    return (int) (UNIT * rarity * rarity);
  }

  List<String> rarest(int[] terms, int most) {
    return IntStream.of(terms)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(term -> documentsWith[term]).thenComparing(words::get))
        .limit(most)
        .map(words::get)
        .toList();
  }

  static int[] union(int[] one, int[] other) {
    int[] both = new int[one.length + other.length];
    int size = 0;
    for (int i = 0, j = 0; i < one.length || j < other.length; ) {
      int order = i == one.length ? 1 : j == other.length ? -1 : Integer.compare(one[i], other[j]);
      both[size++] = order <= 0 ? one[i] : other[j];
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return size == one.length ? one : Arrays.copyOf(both, size);
  }
}
