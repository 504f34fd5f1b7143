package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.CodePoints;
import java.util.ArrayList;
import java.util.List;

/** A word of a sentence: where it is, its folded form, and its place in a name. */
public record Segment(Span span, String folded, NameTag name) {
  /** The words that a sentence's labels mark. */
  public static List<Segment> of(List<Glyph> sentence, int[] labels) {
    List<Segment> words = new ArrayList<>();
    int first = 0;
    StringBuilder folded = new StringBuilder();
    for (int i = 0; i < labels.length; i++) {
      folded.append(sentence.get(i).folded());
      if (i + 1 == labels.length || GlyphLabels.startsWord(labels[i + 1])) {
        words.add(
            new Segment(
                new Span(sentence.get(first).start(), sentence.get(i).end()),
                folded.toString(),
                GlyphLabels.nameTag(labels[first])));
        folded.setLength(0);
        first = i + 1;
      }
    }
    return words;
  }

  public String spelling() {
    return name.spelling(CodePoints.bounded(folded));
  }
}
