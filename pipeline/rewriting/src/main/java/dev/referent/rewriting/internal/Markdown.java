package dev.referent.rewriting.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what is not prose in Markdown: code, link targets and addresses. */
final class Markdown {
  private static final Pattern FENCE =
      Pattern.compile(
          "^[\\h>\\uFEFF]*+(?:[-*+] |\\d++[.)] )?(`{3,}+|~{3,}+)(.*+)$", Pattern.MULTILINE);
  private static final Pattern TICKS_OR_BLANK_LINE = Pattern.compile("`++|(?>\\R)\\h*+\\R");
  private static final Pattern TARGET =
      Pattern.compile(
          "(?<=])\\((?:[^()\\v]{1,2000}+|\\([^()\\v]{0,200}+\\)){0,8}+\\)|(?<=])\\[[^\\[\\]\\v]{1,200}+]|^ {0,3}\\[[^\\]\\v]{1,200}+]:.*+|\\b(?:https?://|www\\.)[!-~]++|</?[a-zA-Z][^<>\\v]{0,2000}+>",
          Pattern.MULTILINE);

  private Markdown() {}

  static BitSet codeAndTargets(String text) {
    BitSet found = new BitSet();
    addFencedBlocks(text, found);
    addCodeSpans(text, found);
    TARGET.matcher(text).results().forEach(match -> found.set(match.start(), match.end()));
    return found;
  }

  /** A block ends at a fence of its own kind and at least its length, or else with the text. */
  private static void addFencedBlocks(String text, BitSet found) {
    MatchResult open = null;
    for (MatchResult fence : FENCE.matcher(text).results().toList()) {
      if (open == null) {
        open = fence.group(1).startsWith("`") && fence.group(2).contains("`") ? null : fence;
      } else if (fence.group(1).startsWith(open.group(1)) && fence.group(2).isBlank()) {
        found.set(open.start(), fence.end());
        open = null;
      }
    }
    if (open != null) {
      found.set(open.start(), text.length());
    }
  }

  /** A run of backticks is closed by the next of the same length in its paragraph. */
  private static void addCodeSpans(String text, BitSet found) {
    Map<Integer, Integer> openByLength = new HashMap<>();
    Matcher mark = TICKS_OR_BLANK_LINE.matcher(text);
    while (mark.find()) {
      Integer start = openByLength.get(mark.end() - mark.start());
      if (text.charAt(mark.start()) != '`' || found.get(mark.start())) {
        openByLength.clear();
      } else if (start == null) {
        openByLength.put(mark.end() - mark.start(), mark.start());
      } else {
        found.set(start, mark.end());
        openByLength.values().removeIf(inner -> inner >= start);
      }
    }
  }
}
