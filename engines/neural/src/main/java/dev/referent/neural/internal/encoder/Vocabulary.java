package dev.referent.neural.internal.encoder;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * BERT's uncased WordPiece, and the clues that have an embedding. It mirrors {@code windows.py}.
 */
public final class Vocabulary {
  static final int NO_CLUE = 0;

  private static final int MOST_PIECES_IN_A_WORD = 8;
  private static final int LONGEST_SPLIT = 100;
  private static final Pattern IGNORED =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Co}\\p{Mn}\\uFFFD&&[^\\t\\n\\r]]");
  private static final String ALONE =
      "\\p{Punct}\\p{P}\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uF900-\\uFAFF\\x{20000}-\\x{2FA1F}";
  private static final Pattern PART =
      Pattern.compile("[" + ALONE + "]|[^\\s\\p{Z}" + ALONE + "]++");

  private final Map<String, Integer> pieces = new HashMap<>();
  private final Map<String, Integer> clues = new HashMap<>();
  private final int unknown;

  public Vocabulary(List<String> pieces, List<String> clues) {
    for (int i = 0; i < pieces.size(); i++) {
      this.pieces.put(pieces.get(i), i);
    }
    for (int i = 0; i < clues.size(); i++) {
      this.clues.put(clues.get(i), i + 1);
    }
    unknown = idOf("[UNK]");
  }

  int idOf(String piece) {
    return Objects.requireNonNull(pieces.get(piece), piece);
  }

  int clueId(String clue) {
    return clues.getOrDefault(clue, NO_CLUE);
  }

  /** At least one piece. */
  public int[] split(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    Integer whole = lower.startsWith("##") ? null : pieces.get(lower);
    if (whole != null) {
      return new int[] {whole};
    }
    List<Integer> ids = new ArrayList<>();
    Matcher parts =
        PART.matcher(
            IGNORED.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD)).replaceAll(""));
    while (ids.size() < MOST_PIECES_IN_A_WORD && parts.find()) {
      ids.addAll(longestFirst(parts.group()));
    }
    return ids.isEmpty()
        ? new int[] {unknown}
        : ids.stream().limit(MOST_PIECES_IN_A_WORD).mapToInt(Integer::intValue).toArray();
  }

  private List<Integer> longestFirst(String part) {
    List<Integer> ids = new ArrayList<>();
    for (int start = 0; start < part.length(); ) {
      int end = part.length() > LONGEST_SPLIT ? start : part.length();
      String prefix = start == 0 ? "" : "##";
      while (end > start && !pieces.containsKey(prefix + part.substring(start, end))) {
        end--;
      }
      if (end == start) {
        return List.of(unknown);
      }
      ids.add(idOf(prefix + part.substring(start, end)));
      start = end;
    }
    return ids;
  }
}
