package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.Characters;
import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.chinese.internal.text.Glyph.Edge;
import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.languages.internal.Boundaries;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts a document into sentences of glyphs. It needs no trained model. */
public final class Sentences {
  private static final String STOPS = "。!?";
  private static final String CLOSERS = "”」』’〞）)》】";

  // Bounds the memory of the networks on text with no stops.
  private static final int LONGEST_SENTENCE = 400;

  private final String text;
  private final Script script;
  private final BitSet cuts;
  private final BitSet insideMentions;
  private final Map<String, String> foldings = new HashMap<>();
  private final List<List<Glyph>> sentences = new ArrayList<>();
  private boolean inStraightQuotes;

  private Sentences(String text, Script script, BitSet cuts, BitSet insideMentions) {
    this.cuts = cuts;
    this.insideMentions = insideMentions;
    this.text = text;
    this.script = script;
  }

  /**
   * Given sentences and tokens are kept. Otherwise the edges of given mentions and turns are word
   * edges, a turn starts a sentence, and no sentence ends inside a given mention.
   */
  public static List<List<Glyph>> of(Structure structure, Script script) {
    Document document = structure.document();
    String text = document.text();
    if (document.sentences().isPresent()) {
      Sentences cutter = new Sentences(text, script, new BitSet(), new BitSet());
      return document.sentences().get().stream().map(cutter::ofTokens).toList();
    }
    Boundaries boundaries = Boundaries.of(document, Lines.blockStarts(structure));
    return new Sentences(text, script, boundaries.cuts(), boundaries.insideMentions())
        .ofBlocks(boundaries.blocks());
  }

  private List<Glyph> ofTokens(List<Span> tokens) {
    List<Glyph> glyphs = new ArrayList<>();
    for (Span token : tokens) {
      int first = glyphs.size();
      for (Glyph glyph : glyphs(token.start(), token.end())) {
        glyphs.add(glyph.with(glyphs.size() == first ? Edge.CERTAIN : Edge.EXCLUDED));
      }
      if (glyphs.size() == first) {
        glyphs.add(new Glyph(token.start(), token.end(), "", Edge.CERTAIN));
      }
    }
    return glyphs;
  }

  private List<List<Glyph>> ofBlocks(BitSet blocks) {
    blocks.andNot(insideMentions);
    blocks.set(text.length());
    for (int start = 0; start < text.length(); start = blocks.nextSetBit(start + 1)) {
      split(glyphs(start, blocks.nextSetBit(start + 1)));
    }
    return sentences;
  }

  private void split(List<Glyph> block) {
    int first = 0;
    boolean stopped = false;
    inStraightQuotes = false;
    for (int i = 0; i < block.size(); i++) {
      Glyph glyph = block.get(i);
      boolean stop = glyph.folded().length() == 1 && STOPS.contains(glyph.folded());
      boolean closes = closes(glyph);
      boolean overlong =
          i - first >= LONGEST_SENTENCE
              || (i - first >= LONGEST_SENTENCE / 2 && ",;".contains(block.get(i - 1).folded()));
      if (((stopped && !stop && !closes && !glyph.folded().equals(",")) || overlong)
          && !insideMentions.get(glyph.start())) {
        sentences.add(block.subList(first, i));
        first = i;
      }
      stopped = stop || (stopped && closes) || isLatinStop(block, i);
    }
    if (first < block.size()) {
      sentences.add(block.subList(first, block.size()));
    }
  }

  private boolean closes(Glyph glyph) {
    if (text.charAt(glyph.start()) == '"') {
      inStraightQuotes = !inStraightQuotes;
      return !inStraightQuotes;
    }
    return CLOSERS.indexOf(text.charAt(glyph.start())) >= 0;
  }

  /** A full stop typed after Chinese. One that joins the parts of a name has become a dot. */
  private static boolean isLatinStop(List<Glyph> block, int index) {
    return index > 0
        && block.get(index).folded().equals(".")
        && Characters.shape(block.get(index - 1).folded()).equals("h")
        && !(index + 1 < block.size() && block.get(index + 1).folded().equals("."));
  }

  private List<Glyph> glyphs(int from, int to) {
    List<Glyph> glyphs = new ArrayList<>();
    int previousEnd = -1;
    boolean spaced = true;
    boolean wrapped = false;
    for (int start = from; start < to; ) {
      int point = text.codePointAt(start);
      spaced |= cuts.get(start);
      if (CodePoints.isSpace(point)) {
        wrapped |= point == '\n' || point == '\r';
        start++;
        continue;
      }
      Interruption.check();
      int end = glyphEnd(start, to);
      boolean latin =
          Characters.isAlphanumeric(point)
              && previousEnd > 0
              && Characters.isAlphanumeric(text.codePointBefore(previousEnd));
      boolean apart = spaced || (start > previousEnd && (!wrapped || latin));
      glyphs.add(new Glyph(start, end, folded(start, end), apart ? Edge.CERTAIN : Edge.POSSIBLE));
      previousEnd = end;
      start = end;
      spaced = false;
      wrapped = false;
    }
    return glyphs;
  }

  private int glyphEnd(int start, int limit) {
    int first = text.codePointAt(start);
    int end = Math.min(limit, start + Character.charCount(first));
    while (end < limit && !cuts.get(end)) {
      int point = text.codePointAt(end);
      boolean inNumber =
          ".,．".indexOf(point) >= 0
              && end + 1 < limit
              && Character.isDigit(text.charAt(end - 1))
              && Character.isDigit(text.charAt(end + 1));
      boolean joins =
          CodePoints.modifiesPrevious(point)
              || text.charAt(end - 1) == '\u200D'
              || (Characters.isAlphanumeric(first)
                  && (Characters.isAlphanumeric(point) || inNumber));
      if (!joins || CodePoints.isSpace(point)) {
        break;
      }
      end = Math.min(limit, end + Character.charCount(point));
    }
    return end;
  }

  private String folded(int start, int end) {
    boolean joinsName =
        text.charAt(start) == '．'
            && start > 0
            && end < text.length()
            && Character.isIdeographic(text.codePointBefore(start))
            && Character.isIdeographic(text.codePointAt(end));
    return joinsName ? "·" : foldings.computeIfAbsent(text.substring(start, end), script::fold);
  }
}
