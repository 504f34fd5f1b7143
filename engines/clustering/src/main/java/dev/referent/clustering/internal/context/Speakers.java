package dev.referent.clustering.internal.context;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Quotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says whom 我, 我们, 你 and 你们 stand for, by who is speaking. */
final class Speakers {
  private static final int FARTHEST_REPLY = 30;

  private final Scene scene;
  private final Chains chains;
  private final Map<String, Integer> latestByVoice = new HashMap<>();

  Speakers(Scene scene, Chains chains) {
    this.scene = scene;
    this.chains = chains;
  }

  /** To be asked of each mention in order. -1 for any other mention, and for a voice's first. */
  int referentOf(int mention) {
    Pronoun pronoun = scene.phrase(mention).pronoun();
    if (!pronoun.isSpeakerOrHearer()) {
      return -1;
    }
    int quotation = scene.quotation(mention);
    boolean singular = scene.phrase(mention).agreement().number() == GrammaticalNumber.SINGULAR;
    int person =
        quotation < 0 || !singular
            ? -1
            : pronoun.person() == 1 ? speakerOf(quotation) : hearerOf(quotation);
    Integer earlier = latestByVoice.put(pronoun.base() + " " + voice(mention, quotation), mention);
    return person >= 0 ? person : earlier == null ? -1 : earlier;
  }

  private String voice(int mention, int quotation) {
    Analysis analysis = scene.analysis();
    if (quotation < 0) {
      int turn = analysis.turnAt(scene.phrase(mention).head());
      return turn < 0 ? "" : analysis.document().turns().get(turn).speaker();
    }
    return speakerOf(quotation) >= 0
        ? "\"" + chains.key(speakerOf(quotation))
        : "\"" + analysis.quotations().get(quotation).utterance();
  }

  private int speakerOf(int quotation) {
    return scene.headedAt(scene.analysis().quotations().get(quotation).speaker());
  }

  /** Whoever else speaks just before, or else just after. */
  private int hearerOf(int quotation) {
    List<Quotation> all = scene.analysis().quotations();
    int speaker = speakerOf(quotation);
    for (int other : new int[] {quotation - 1, quotation + 1}) {
      if (other >= 0
          && other < all.size()
          && speakerOf(other) >= 0
          && all.get(other).utterance() != all.get(quotation).utterance()) {
        int gap =
            all.get(Math.max(other, quotation)).first()
                - all.get(Math.min(other, quotation)).last();
        if (gap <= FARTHEST_REPLY
            && (speaker < 0 || !chains.key(speaker).equals(chains.key(speakerOf(other))))) {
          return speakerOf(other);
        }
      }
    }
    return -1;
  }
}
