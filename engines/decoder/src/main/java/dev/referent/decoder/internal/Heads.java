package dev.referent.decoder.internal;

import dev.referent.core.internal.result.LinkedMention;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * An engine weighs several spans around one word, and a rule must place only one of them: one that
 * is linked, else one that stands alone, else the widest.
 */
final class Heads {
  private final List<LinkedMention> mentions;
  private final BitSet antecedents = new BitSet();
  private final BitSet found;
  private final NavigableMap<Integer, Integer> byHead = new TreeMap<>();

  Heads(List<LinkedMention> mentions) {
    this.mentions = mentions;
    found = LinkedMention.found(mentions);
    mentions.stream()
        .mapToInt(LinkedMention::antecedent)
        .filter(i -> i >= 0)
        .forEach(antecedents::set);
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
    return found.get(mention);
  }

  private int standing(int index) {
    return mentions.get(index).antecedent() >= 0 || antecedents.get(index)
        ? 2
        : found.get(index) ? 1 : 0;
  }
}
