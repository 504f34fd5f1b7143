package dev.referent.chinese.internal.text;

import dev.referent.core.internal.analysis.Structure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the line breaks that end a paragraph or heading from those of hard wrapping, which may fall
 * in the middle of a word.
 */
final class Lines {
  private static final Pattern LINE = Pattern.compile("(\\V*+)(?:\\R|\\z)");
  private static final Pattern INDENT = Pattern.compile("\\h{2}|\\t");
  private static final String STOPS = "。！？!?…”」』\"：:";
  private static final String ONLY_CONTINUES = "，。、；：！？”」』）》";

  // In columns, of which a Chinese character fills two.
  private static final int NARROWEST_WRAP = 20;
  private static final int WIDEST_WRAP = 200;
  private static final int NEIGHBOURS = 3;
  private static final double FULL_SHARE = 0.9;

  private record Line(int start, String content, int columns) {
    boolean endsInStop() {
      return STOPS.indexOf(content.charAt(content.length() - 1)) >= 0;
    }
  }

  private Lines() {}

  /** The offsets of the lines that start a block of text. */
  static BitSet blockStarts(Structure structure) {
    List<Line> lines = new ArrayList<>();
    Matcher matcher = LINE.matcher(structure.document().text());
    while (matcher.find()) {
      String content = matcher.group(1).replace("\uFEFF", "").stripTrailing();
      lines.add(
          new Line(
              matcher.start(),
              content,
              content.codePoints().map(point -> point < 0x2000 ? 1 : 2).sum()));
    }
    BitSet starts = new BitSet();
    for (int i = 1; i < lines.size(); i++) {
      Line line = lines.get(i);
      int end = line.start + line.content.length();
      if (structure.startsBlock(line.start, end)
          || structure.startsItem(line.start, end)
          || !continues(lines, i)) {
        starts.set(line.start);
      }
    }
    return starts;
  }

  private static boolean continues(List<Line> lines, int index) {
    Line previous = lines.get(index - 1);
    Line line = lines.get(index);
    if (previous.columns == 0 || line.columns == 0) {
      return false;
    }
    if (ONLY_CONTINUES.indexOf(line.content.charAt(0)) >= 0) {
      return true;
    }
    if (INDENT.matcher(line.content).lookingAt() || previous.columns < NARROWEST_WRAP) {
      return false;
    }
    List<Line> near =
        lines.subList(
            Math.max(0, index - 1 - NEIGHBOURS), Math.min(lines.size(), index + NEIGHBOURS));
    // Some tools wrap by columns and others by characters.
    return previous.columns <= WIDEST_WRAP
        && (isFull(previous, near, Line::columns)
            || isFull(previous, near, each -> each.content.length()))
        && (!previous.endsInStop()
            || near.stream()
                .anyMatch(
                    other ->
                        other.columns >= FULL_SHARE * previous.columns && !other.endsInStop()));
  }

  private static boolean isFull(Line line, List<Line> near, ToIntFunction<Line> width) {
    return near.stream()
        .allMatch(other -> width.applyAsInt(line) >= FULL_SHARE * width.applyAsInt(other));
  }
}
