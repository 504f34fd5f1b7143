package dev.referent.neural.internal.encoder;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RoBERTa's byte-level BPE, which keeps letter case and the space before a word. */
final class BytePairs implements Vocabulary.Splitter {
  private static final Pattern PART =
      Pattern.compile(
          "'(?:[stmd]|re|ve|ll)| ?\\p{L}++| ?\\p{N}++| ?[^\\s\\p{L}\\p{N}]++|\\s+(?!\\S)|\\s++",
          Pattern.UNICODE_CHARACTER_CLASS);
  private static final int BYTES = 256;
  // Merging is quadratic, and only a word's first pieces are kept.
  private static final int LONGEST_SPLIT = 100;

  private final List<String> pieces;
  private final Map<String, Integer> ids;
  private final Map<Long, Integer> ranks = new HashMap<>();
  private final int[] byteIds = new int[BYTES];

  /** {@code merges} has the left and right piece of each pair in turn, in order of rank. */
  BytePairs(List<String> pieces, Map<String, Integer> ids, int[] merges) {
    this.pieces = pieces;
    this.ids = ids;
    for (int rank = 0; 2 * rank < merges.length; rank++) {
      ranks.put(pair(merges[2 * rank], merges[2 * rank + 1]), rank);
    }
    // A byte that does not print is spelt by a letter beyond Latin-1.
    for (int value = 0, standIn = BYTES; value < BYTES; value++) {
      boolean prints = (value > ' ' && value <= '~') || (value > 0xA0 && value != 0xAD);
      byteIds[value] = idOf(Character.toString(prints ? value : standIn++));
    }
  }

  @Override
  public List<Integer> split(String word, boolean spaced, int enough) {
    int length = Math.min(LONGEST_SPLIT, word.codePointCount(0, word.length()));
    Matcher parts =
        PART.matcher((spaced ? " " : "") + word.substring(0, word.offsetByCodePoints(0, length)));
    List<Integer> split = new ArrayList<>();
    while (split.size() < enough && parts.find()) {
      split.addAll(merged(parts.group()));
    }
    return split;
  }

  private List<Integer> merged(String part) {
    List<Integer> symbols = new ArrayList<>();
    for (byte value : part.getBytes(StandardCharsets.UTF_8)) {
      symbols.add(byteIds[Byte.toUnsignedInt(value)]);
    }
    for (int at = nextMerge(symbols); at >= 0; at = nextMerge(symbols)) {
      symbols.set(at, idOf(pieces.get(symbols.get(at)) + pieces.get(symbols.remove(at + 1))));
    }
    return symbols;
  }

  private int nextMerge(List<Integer> symbols) {
    int best = -1;
    int bestRank = Integer.MAX_VALUE;
    for (int at = 0; at + 1 < symbols.size(); at++) {
      int rank = ranks.getOrDefault(pair(symbols.get(at), symbols.get(at + 1)), bestRank);
      if (rank < bestRank) {
        best = at;
        bestRank = rank;
      }
    }
    return best;
  }

  private long pair(int left, int right) {
    return (long) left * pieces.size() + right;
  }

  private int idOf(String piece) {
    return Objects.requireNonNull(ids.get(piece), piece);
  }
}
