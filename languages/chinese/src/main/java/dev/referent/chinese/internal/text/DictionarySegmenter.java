package dev.referent.chinese.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.referent.chinese.internal.lexicon.NameTag;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Segments by ICU's dictionary. It finds no names. */
public final class DictionarySegmenter {
  private DictionarySegmenter() {}

  /** Each glyph's label, as {@link GlyphLabels} defines them. */
  public static int[] label(List<Glyph> sentence) {
    BreakIterator breaks = BreakIterator.getWordInstance(ULocale.CHINESE);
    breaks.setText(sentence.stream().map(Glyph::folded).collect(Collectors.joining()));
    BitSet edges = new BitSet();
    for (int edge = breaks.first(); edge != BreakIterator.DONE; edge = breaks.next()) {
      edges.set(edge);
    }
    int[] labels = new int[sentence.size()];
    int offset = 0;
    for (int i = 0; i < labels.length; i++) {
      Glyph glyph = sentence.get(i);
      labels[i] =
          GlyphLabels.of(
              NameTag.NONE,
              glyph.edge() == Glyph.Edge.CERTAIN
                  || (glyph.edge() == Glyph.Edge.POSSIBLE && edges.get(offset)));
      offset += glyph.folded().length();
    }
    return labels;
  }
}
