package dev.referent.english.internal.text;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.Boundaries;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Gives raw English text its sentences and tokens. It needs no model. */
public final class Segmenter {
  private Segmenter() {}

  /**
   * A document that has tokens is returned as it is. Otherwise the edges of given mentions and
   * turns are token edges, a turn starts a sentence, and no sentence ends inside a given mention.
   */
  public static Document segment(Structure structure) {
    Document document = structure.document();
    if (document.sentences().isPresent()) {
      return document;
    }
    String text = document.text();
    Boundaries boundaries = Boundaries.of(document, Layout.blockStarts(structure));
    BitSet blockStarts = boundaries.blocks();
    List<Span> tokens =
        withWholeCodeNames(
            Tokenizer.tokenize(text, boundaries.cuts()), structure.code(), boundaries.cuts());
    BitSet afterStops = SentenceEnds.find(text, tokens, blockStarts);

    List<List<Span>> sentences = new ArrayList<>();
    int first = 0;
    int nextBlock = 0;
    for (int i = 0; i < tokens.size(); i++) {
      int start = tokens.get(i).start();
      boolean newBlock = nextBlock >= 0 && nextBlock <= start;
      if (newBlock) {
        nextBlock = blockStarts.nextSetBit(start + 1);
      }
      if (i > 0 && (newBlock || afterStops.get(i)) && !boundaries.insideMentions().get(start)) {
        sentences.add(tokens.subList(first, i));
        first = i;
      }
    }
    if (!tokens.isEmpty()) {
      sentences.add(tokens.subList(first, tokens.size()));
    }
    return document.withSentences(sentences);
  }

  private static List<Span> withWholeCodeNames(List<Span> pieces, BitSet code, BitSet cuts) {
    List<Span> tokens = new ArrayList<>(pieces.size());
    for (Span piece : pieces) {
      Span last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
      if (last != null
          && code.get(last.end())
          && code.get(last.end() - 1)
          && cuts.get(last.end(), piece.start() + 1).isEmpty()) {
        tokens.set(tokens.size() - 1, new Span(last.start(), piece.end()));
      } else {
        tokens.add(piece);
      }
    }
    return tokens;
  }
}
