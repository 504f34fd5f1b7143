package dev.referent.chinese.internal.distance;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Arrays;

/** How alike two folded phrases are in their characters. */
public final class Spellings {
  // Keeps the cost of a pair bounded, however long a given mention is.
  private static final int LONGEST_COMPARED = 40;

  private Spellings() {}

  /** Levenshtein's distance over the length of the longer, in characters. */
  public static double editDistance(String a, String b) {
    int[] from = points(a);
    int[] to = points(b);
    int[] row = new int[to.length + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 0; i < from.length; i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length; j++) {
        int replaced = diagonal + (from[i] == to[j] ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, 1 + Math.min(row[j], row[j + 1]));
      }
    }
    return (double) row[to.length] / Math.max(1, Math.max(from.length, to.length));
  }

  /**
   * Whether the shorter's characters come, in order, from the successive words of the longer, as
   * 朝中社 from 朝鲜 中央 通讯社. A word may give several characters or none, but the first gives one.
   */
  public static boolean abbreviates(Analysis analysis, Phrase shorter, Phrase longer) {
    String brief = shorter.wording().extent();
    String full = longer.wording().extent();
    if (brief.isEmpty()
        || brief.length() >= full.length()
        || analysis.lower(longer.first()).indexOf(brief.charAt(0)) < 0) {
      return false;
    }
    int at = -1;
    for (int i = 0; i < brief.length(); i++) {
      at = full.indexOf(brief.charAt(i), at + 1);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }

  private static int[] points(String text) {
    int[] points = new int[Math.min(LONGEST_COMPARED, text.codePointCount(0, text.length()))];
    for (int i = 0, at = 0; i < points.length; at += Character.charCount(points[i++])) {
      points[i] = text.codePointAt(at);
    }
    return points;
  }
}
