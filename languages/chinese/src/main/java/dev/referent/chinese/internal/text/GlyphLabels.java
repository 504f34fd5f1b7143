package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.learning.internal.network.LabelChain;
import java.util.List;
import java.util.function.Function;

/**
 * The labels that segment and tag names in one step. A glyph that starts a word is labelled with
 * the word's name tag; any other says only which kind of name, if any, it lies in.
 */
public final class GlyphLabels {
  private static final int STARTS = NameTag.ALL.size();
  private static final int COUNT = STARTS + 4;

  // Only a given sentence, or one that a given mention holds together, can be longer.
  private static final int LONGEST_PIECE = 2000;

  /** As sets of labels. */
  public static final int ANY_START = (1 << STARTS) - 1;

  public static final int ANY = (1 << COUNT) - 1;

  static final LabelChain CHAIN =
      new LabelChain(
          COUNT,
          (previous, label) ->
              (startsWord(label) && !nameTag(label).continues())
                  || (previous >= 0 && kind(previous) == kind(label)));

  private GlyphLabels() {}

  static int count() {
    return COUNT;
  }

  public static int of(NameTag name, boolean startsWord) {
    return startsWord ? name.ordinal() : STARTS + kind(name.ordinal());
  }

  public static boolean startsWord(int label) {
    return label < STARTS;
  }

  /** For a label that starts no word, the tag of a word inside the same name. */
  public static NameTag nameTag(int label) {
    return NameTag.ALL.get(startsWord(label) ? label : 2 * (label - STARTS));
  }

  /** The set of labels that each glyph may have. */
  public static int[] possible(List<Glyph> sentence) {
    int[] possible = new int[sentence.size()];
    for (int i = 0; i < possible.length; i++) {
      Glyph.Edge edge = i == 0 ? Glyph.Edge.CERTAIN : sentence.get(i).edge();
      possible[i] =
          edge == Glyph.Edge.CERTAIN
              ? ANY_START
              : edge == Glyph.Edge.EXCLUDED ? ANY & ~ANY_START : ANY;
    }
    return possible;
  }

  /** Labels a sentence of any length in bounded memory, and stops if interrupted. */
  public static int[] inPieces(List<Glyph> sentence, Function<List<Glyph>, int[]> labeller) {
    int[] labels = new int[sentence.size()];
    for (int start = 0; start < labels.length; start += LONGEST_PIECE) {
      Interruption.check();
      int[] piece =
          labeller.apply(sentence.subList(start, Math.min(labels.length, start + LONGEST_PIECE)));
      System.arraycopy(piece, 0, labels, start, piece.length);
      if (sentence.get(start).edge() == Glyph.Edge.EXCLUDED) {
        labels[start] = of(nameTag(labels[start - 1]), false);
      }
    }
    return labels;
  }

  private static int kind(int label) {
    return startsWord(label) ? (label + 1) / 2 : label - STARTS;
  }
}
