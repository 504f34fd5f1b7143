package dev.referent.english.internal.text;

import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Structure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the line breaks that end a sentence: around paragraphs, headings and list items. The other
 * breaks are hard wrapping, and count as spaces.
 */
final class Layout {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern SPEAKER_LABEL =
      Pattern.compile("\\p{Lu}[\\p{L}.]{0,20}+(?: \\p{Lu}[\\p{L}.]{0,20}+)?: ");
  private static final Set<String> UNFINISHED_ENDINGS =
      Set.of(
          "a", "an", "the", "of", "to", "in", "on", "at", "by", "for", "from", "with", "and", "or",
          "but", "that", "as", "is", "was");
  // Nobody wraps lines narrower than the first or wider than the second.
  private static final int NARROWEST_WRAP = 30;
  private static final int WIDEST_WRAP = 160;
  private static final int NEIGHBOURS = 3;
  private static final double FULL_SHARE = 0.8;

  /** A line without the space around it; {@code afterBlank} says that a paragraph starts here. */
  private record Line(int start, int end, boolean afterBlank) {}

  private final String text;
  private final List<Line> lines = new ArrayList<>();

  private Layout(String text) {
    this.text = text;
    Matcher breaks = LINE_BREAK.matcher(text);
    boolean afterBlank = true;
    int start = 0;
    while (breaks.find()) {
      afterBlank = !addLine(start, breaks.start(), afterBlank);
      start = breaks.end();
    }
    addLine(start, text.length(), afterBlank);
  }

  /** The offsets at which a block of text begins. */
  static BitSet blockStarts(Structure structure) {
    Layout layout = new Layout(structure.document().text());
    BitSet starts = new BitSet();
    boolean inList = false;
    for (int i = 0; i < layout.lines.size(); i++) {
      Line line = layout.lines.get(i);
      boolean item = structure.startsItem(line.start(), line.end());
      // A wrapped line may begin with a dash or a number by chance, so a list needs a lead-in.
      if (line.afterBlank()
          || structure.startsBlock(line.start(), line.end())
          || (item && (inList || layout.endsClause(i - 1)))
          || layout.startsBlock(i, item)) {
        starts.set(line.start());
        inList = item;
      }
    }
    return starts;
  }

  private boolean addLine(int from, int to, boolean afterBlank) {
    int start = CodePoints.skipSpaces(text, from, to);
    int end = to;
    while (start < end && CodePoints.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return start < end && lines.add(new Line(start, end, afterBlank));
  }

  private boolean startsBlock(int index, boolean item) {
    Line line = lines.get(index);
    Line previous = lines.get(index - 1);

    boolean opens =
        item
            || Character.isUpperCase(text.codePointAt(line.start()))
            || Character.isDigit(text.charAt(line.start()))
            || text.charAt(line.start()) == '“'
            || text.charAt(line.start()) == '"';
    return opens
        && !isUnfinished(previous)
        && (!isWrapped(index - 1) || (hasSpeaker(line) && hasSpeaker(previous)));
  }

  /** Whether the line ends because the next word would not have fitted on it. */
  private boolean isWrapped(int index) {
    int width = NARROWEST_WRAP;
    for (Line near :
        lines.subList(
            Math.max(0, index - NEIGHBOURS), Math.min(lines.size(), index + NEIGHBOURS + 1))) {
      width = Math.max(width, near.end() - near.start());
    }
    Line next = lines.get(index + 1);
    int wordEnd = next.start();
    while (wordEnd < next.end() && !CodePoints.isSpace(text.charAt(wordEnd))) {
      wordEnd++;
    }
    int withNextWord =
        lines.get(index).end() - lines.get(index).start() + 1 + wordEnd - next.start();
    return width <= WIDEST_WRAP && withNextWord > FULL_SHARE * width;
  }

  private boolean isUnfinished(Line line) {
    int start = line.end();
    while (start > line.start() && !CodePoints.isSpace(text.charAt(start - 1))) {
      start--;
    }
    String word = text.substring(start, line.end());
    return word.endsWith(",")
        || UNFINISHED_ENDINGS.contains(word)
        || (word.endsWith(".") && !Abbreviations.mayEndSentence(word));
  }

  private boolean endsClause(int index) {
    char last = text.charAt(lines.get(index).end() - 1);
    return last == ':' || Characters.isStop(last);
  }

  private boolean hasSpeaker(Line line) {
    return SPEAKER_LABEL.matcher(text).region(line.start(), line.end()).lookingAt();
  }
}
