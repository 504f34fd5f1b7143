package dev.referent.clustering.internal.detection;

import dev.referent.core.internal.analysis.Analysis;
import java.util.regex.Pattern;

/**
 * Finds dates and amounts of money by their form. The paper's tagger has a tag for words of time,
 * and ours takes them for any number and unit.
 */
final class DatesAndAmounts {
  private static final int MOST_WORDS = 8;
  private static final String NUMBER = "[\\d〇零一二两三四五六七八九十廿百千万亿,.]+";

  // A year has three digits or more, since 三年 is a duration.
  private static final String YEAR = "(?:[\\d〇零一二三四五六七八九]{3,4}|[今明去前当同次翌那该])年";
  private static final Pattern FORM =
      Pattern.compile(
          String.join(
              "|",
              "(?:" + YEAR + ")?(?:" + NUMBER + "月份?)?(?:" + NUMBER + "日)?",
              NUMBER + "(?:世纪|年代)",
              "[上下本这]?个?(?:周|星期|礼拜)[一二三四五六日天]",
              "[上下本这]个?(?:周|星期|礼拜|月)|周末",
              "[今明昨当那次翌][天日晚早]",
              NUMBER + "多?(?:.{0,2}[元镑]|美[金分]|卢[布比]|法郎)"));

  private DatesAndAmounts() {}

  /** How many words the longest one has that starts at {@code first}, or 0. */
  static int lengthAt(Analysis analysis, int first, int end) {
    StringBuilder text = new StringBuilder();
    int length = 0;
    for (int word = first; word < Math.min(end, first + MOST_WORDS); word++) {
      if (FORM.matcher(text.append(analysis.lower(word))).matches()) {
        length = word - first + 1;
      }
    }
    return length;
  }
}
