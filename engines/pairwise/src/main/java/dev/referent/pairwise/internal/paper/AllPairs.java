package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.engine.Interruption;
import dev.referent.decoder.internal.EntityState;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The paper's candidates: every earlier mention, but no pronoun for a non-pronoun (section 2.1).
 */
final class AllPairs {
  /** What a candidate is to a mention. */
  enum Relation {
    CLOSEST_ANTECEDENT,
    FARTHER_ANTECEDENT,
    OTHER_ENTITY
  }

  private final Discourse discourse;
  private final Pair.Predictions predictions;
  private final List<EntityState<Markable>> unlinked;

  AllPairs(Discourse discourse, Pair.Predictions predictions) {
    this.discourse = discourse;
    this.predictions = predictions;
    unlinked = discourse.mentions().stream().map(EntityState::new).toList();
  }

  List<Markable> mentions() {
    return discourse.mentions();
  }

  /** Nearest first. */
  List<Pair> of(Markable anaphor) {
    Interruption.check();
    List<Pair> pairs = new ArrayList<>();
    int compatible = 0;
    for (int i = anaphor.index() - 1; i >= 0; i--) {
      Markable antecedent = discourse.mentions().get(i);
      if (anaphor.isPronoun() || !antecedent.isPronoun()) {
        pairs.add(
            new Pair(discourse, antecedent, anaphor, compatible, unlinked.get(i), predictions));
      }
      compatible +=
          antecedent.phrase().agreement().isCompatibleWith(anaphor.phrase().agreement()) ? 1 : 0;
    }
    return pairs;
  }

  /** Every pair in reading order of the anaphors, with what the labels say of it. */
  void forEachPair(GoldLabels gold, BiConsumer<Pair, Relation> example) {
    int[] entities =
        mentions().stream().mapToInt(mention -> gold.entityOf(mention.span())).toArray();
    for (Markable anaphor : mentions()) {
      Relation next = Relation.CLOSEST_ANTECEDENT;
      for (Pair pair : of(anaphor)) {
        if (entities[pair.antecedent().index()] == entities[anaphor.index()]) {
          example.accept(pair, next);
          next = Relation.FARTHER_ANTECEDENT;
        } else {
          example.accept(pair, Relation.OTHER_ENTITY);
        }
      }
    }
  }
}
