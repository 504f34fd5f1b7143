package dev.referent.decoder.internal;

import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves mentions between entities, where something outranks an engine's links. */
public final class Regrouping {
  public static final int UNPLACED = -1;

  private Regrouping() {}

  /**
   * Mentions with the same place form one entity, and any other mention follows its antecedent. A
   * link that this makes has no probability.
   */
  public static List<LinkedMention> apply(List<LinkedMention> mentions, int[] places) {
    int[] groups = new int[places.length];
    Map<Integer, Integer> latest = new HashMap<>();
    List<LinkedMention> regrouped = new ArrayList<>(places.length);
    for (int i = 0; i < places.length; i++) {
      LinkedMention mention = mentions.get(i);
      int antecedent = mention.antecedent();
      groups[i] =
          places[i] != UNPLACED
              ? places[i]
              : antecedent >= 0 ? groups[antecedent] : UNPLACED - 1 - i;
      Integer previous = latest.put(groups[i], i);
      regrouped.add(
          antecedent >= 0 && groups[antecedent] == groups[i]
              ? mention
              : mention.linkedTo(previous == null ? -1 : previous, LinkedMention.NO_PROBABILITY));
    }
    return regrouped;
  }

  public static int[] noPlaces(List<LinkedMention> mentions) {
    int[] places = new int[mentions.size()];
    Arrays.fill(places, UNPLACED);
    return places;
  }

  /** For each mention, the first of its entity. */
  public static int[] firsts(List<LinkedMention> mentions) {
    int[] firsts = new int[mentions.size()];
    for (int i = 0; i < firsts.length; i++) {
      int antecedent = mentions.get(i).antecedent();
      firsts[i] = antecedent < 0 ? i : firsts[antecedent];
    }
    return firsts;
  }
}
