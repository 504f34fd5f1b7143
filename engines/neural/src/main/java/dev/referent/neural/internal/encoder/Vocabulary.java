package dev.referent.neural.internal.encoder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An encoder's pieces, and the clues that have an embedding. It mirrors {@code pieces.py}. */
public final class Vocabulary {
  private static final int MOST_PIECES_IN_A_WORD = 8;

  interface Splitter {
    /** May stop once it has {@code enough} pieces. */
    List<Integer> split(String word, boolean spaced, int enough);
  }

  final int opening;
  final int closing;
  private final int unknown;
  private final Splitter splitter;
  private final Map<String, Integer> clues;

  /** With merges it is byte-level BPE, and without any it is WordPiece. */
  public Vocabulary(List<String> pieces, List<String> clues, int[] merges) {
    Map<String, Integer> ids = numbered(pieces, 0);
    boolean bytes = merges.length > 0;
    opening = Objects.requireNonNull(ids.get(bytes ? "<s>" : "[CLS]"));
    closing = Objects.requireNonNull(ids.get(bytes ? "</s>" : "[SEP]"));
    unknown = Objects.requireNonNull(ids.get(bytes ? "<unk>" : "[UNK]"));
    splitter = bytes ? new BytePairs(pieces, ids, merges) : new WordPiece(ids, unknown);
    this.clues = numbered(clues, 1);
  }

  /** 0 for a clue that has no embedding. */
  int clueId(String clue) {
    return clues.getOrDefault(clue, 0);
  }

  /** At least one piece. */
  int[] split(String word, boolean spaced) {
    List<Integer> split = splitter.split(word, spaced, MOST_PIECES_IN_A_WORD);
    return split.isEmpty()
        ? new int[] {unknown}
        : split.stream().limit(MOST_PIECES_IN_A_WORD).mapToInt(Integer::intValue).toArray();
  }

  private static Map<String, Integer> numbered(List<String> names, int first) {
    Map<String, Integer> numbers = new HashMap<>(2 * names.size());
    for (int i = 0; i < names.size(); i++) {
      numbers.put(names.get(i), first + i);
    }
    return numbers;
  }
}
