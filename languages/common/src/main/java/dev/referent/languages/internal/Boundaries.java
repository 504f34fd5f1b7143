package dev.referent.languages.internal;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Turn;
import java.util.BitSet;
import java.util.List;

/**
 * The offsets at which a raw text's layout, turns and given mentions bind a segmenter.
 *
 * @param blocks where a sentence starts, unless that is inside a given mention
 * @param cuts where a token starts or ends
 * @param insideMentions where no sentence may start
 */
public record Boundaries(BitSet blocks, BitSet cuts, BitSet insideMentions) {
  /** {@code blockStarts} holds the offsets at which the language's own cues start a block. */
  public static Boundaries of(Document document, BitSet blockStarts) {
    Boundaries found = new Boundaries((BitSet) blockStarts.clone(), new BitSet(), new BitSet());
    for (GivenMention mention : document.mentions().orElse(List.of())) {
      found.cuts.set(mention.span().start());
      found.cuts.set(mention.span().end());
      found.insideMentions.set(mention.span().start() + 1, mention.span().end());
    }
    for (Turn turn : document.turns()) {
      found.blocks.set(turn.span().start());
      found.blocks.set(turn.span().end());
    }
    found.cuts.or(found.blocks);
    return found;
  }
}
