package dev.referent.neural.internal.encoder;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** BERT's uncased WordPiece. */
record WordPiece(Map<String, Integer> ids, int unknown) implements Vocabulary.Splitter {
  private static final int LONGEST_SPLIT = 100;
  // Normalising sorts each run of marks, in quadratic time. Those that it adds are few.
  private static final Pattern MARKS = Pattern.compile("\\p{Mn}++");
  private static final Pattern IGNORED =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Co}\\p{Mn}\\uFFFD&&[^\\t\\n\\r]]");
  private static final String ALONE =
      "\\p{Punct}\\p{P}\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uF900-\\uFAFF\\x{20000}-\\x{2FA1F}";
  private static final Pattern PART =
      Pattern.compile("[" + ALONE + "]|[^\\s\\p{Z}" + ALONE + "]++");

  @Override
  public List<Integer> split(String word, boolean spaced, int enough) {
    String lower = word.toLowerCase(Locale.ROOT);
    Integer whole = lower.startsWith("##") ? null : ids.get(lower);
    if (whole != null) {
      return List.of(whole);
    }
    String bare = Normalizer.normalize(MARKS.matcher(lower).replaceAll(""), Normalizer.Form.NFD);
    Matcher parts = PART.matcher(IGNORED.matcher(bare).replaceAll(""));
    List<Integer> split = new ArrayList<>();
    while (split.size() < enough && parts.find()) {
      split.addAll(longestFirst(parts.group()));
    }
    return split;
  }

  private List<Integer> longestFirst(String part) {
    List<Integer> split = new ArrayList<>();
    for (int start = 0; start < part.length(); ) {
      int end = part.length() > LONGEST_SPLIT ? start : part.length();
      String prefix = start == 0 ? "" : "##";
      while (end > start && !ids.containsKey(prefix + part.substring(start, end))) {
        end--;
      }
      if (end == start) {
        return List.of(unknown);
      }
      split.add(ids.get(prefix + part.substring(start, end)));
      start = end;
    }
    return split;
  }
}
