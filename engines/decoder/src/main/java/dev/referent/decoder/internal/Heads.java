package dev.referent.decoder.internal;

import dev.referent.core.internal.result.LinkedMention;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * An engine weighs several spans around one word, and a rule must place only one of them: one that
 * is linked, else one that stands alone, else the widest.
 */
final class Heads {
  private final List<LinkedMention> mentions;
  private final Set<Integer> antecedents = new HashSet<>();
  private final NavigableMap<Integer, Integer> byHead = new TreeMap<>();

  Heads(List<LinkedMention> mentions) {
    this.mentions = mentions;
    mentions.forEach(mention -> antecedents.add(mention.antecedent()));
    for (int i = 0; i < mentions.size(); i++) {
      if (!mentions.get(i).phrase().coordinated()) {
        byHead.merge(
            mentions.get(i).phrase().head(),
            i,
            (wider, other) -> standing(other) > standing(wider) ? other : wider);
      }
    }
  }

  /** The mention that the token heads, or -1. */
  int at(int token) {
    return byHead.getOrDefault(token, -1);
  }

  /** Those with a head from {@code first} up to {@code end}, in the order of their heads. */
  List<Integer> in(int first, int end) {
    return List.copyOf(byHead.subMap(first, Math.max(first, end)).values());
  }

  /** Whether the engine takes it for a mention. */
  boolean isFound(int mention) {
    return standing(mention) > 0;
  }

  private int standing(int index) {
    LinkedMention mention = mentions.get(index);
    return mention.antecedent() >= 0 || antecedents.contains(index)
        ? 2
        : mention.standsAlone() ? 1 : 0;
  }
}
