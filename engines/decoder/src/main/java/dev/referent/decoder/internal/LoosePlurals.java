package dev.referent.decoder.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Span;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An engine that learned groups leaves a they unlinked too readily. Where it finds no likelier
 * group, a plural noun that only just missed the threshold will do, and the link keeps its low
 * probability.
 */
final class LoosePlurals {
  private static final double SHARE_OF_THE_THRESHOLD = 0.6;

  private LoosePlurals() {}

  static List<LinkedMention> linked(
      List<LinkedMention> mentions, double threshold, Map<Integer, Membership> groups) {
    Map<Span, Integer> positions = LinkedMention.positions(mentions);
    List<LinkedMention> linked = new ArrayList<>(mentions);
    for (int i = 0; i < mentions.size(); i++) {
      LinkedMention mention = mentions.get(i);
      if (isLoose(mention)) {
        LinkedMention.Rival best = mention.rivals().get(0);
        int antecedent = Objects.requireNonNull(positions.get(best.antecedent()));
        Membership group = groups.get(i);
        if (best.probability() >= threshold * SHARE_OF_THE_THRESHOLD
            && (group == null || group.probability() < best.probability())
            && isPlural(mentions.get(antecedent))
            && !mentions.get(antecedent).phrase().isPronoun()) {
          linked.set(i, mention.linkedTo(antecedent, best.probability()));
        }
      }
    }
    return linked;
  }

  private static boolean isLoose(LinkedMention mention) {
    return mention.antecedent() < 0
        && mention.standsAlone()
        && !mention.rivals().isEmpty()
        && mention.phrase().pronoun().person() == 3
        && isPlural(mention);
  }

  private static boolean isPlural(LinkedMention mention) {
    return mention.phrase().agreement().number() == GrammaticalNumber.PLURAL;
  }
}
