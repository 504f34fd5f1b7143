package dev.referent.english.internal.text;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.Turn;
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
  public static Document segment(Document document) {
    if (document.sentences().isPresent()) {
      return document;
    }
    String text = document.text();
    BitSet cuts = new BitSet();
    BitSet insideMentions = new BitSet();
    BitSet blockStarts = Layout.blockStarts(text);
    for (GivenMention mention : document.mentions().orElse(List.of())) {
      cuts.set(mention.span().start());
      cuts.set(mention.span().end());
      insideMentions.set(mention.span().start() + 1, mention.span().end());
    }
    for (Turn turn : document.turns()) {
      blockStarts.set(turn.span().start());
      blockStarts.set(turn.span().end());
    }
    cuts.or(blockStarts);
    List<Span> tokens = Tokenizer.tokenize(text, cuts);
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
      if (i > 0 && (newBlock || afterStops.get(i)) && !insideMentions.get(start)) {
        sentences.add(tokens.subList(first, i));
        first = i;
      }
    }
    if (!tokens.isEmpty()) {
      sentences.add(tokens.subList(first, tokens.size()));
    }
    return document.withSentences(sentences);
  }
}
