package dev.referent.neural.internal.linking;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.Gap;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Regrouping;
import dev.referent.learning.internal.Softmax;
import dev.referent.neural.internal.scoring.Omission;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says what each subject that is left out means, once the entities are settled. */
public final class Subjects {
  private static final double LEAST_PROBABILITY = 0.25;

  private record Weighed(int at, double chance, Leaning leaning) {}

  private final List<Weighed> weighed = new ArrayList<>();

  /** There is a score for each offer, and a last one for none of them. */
  void add(Omission omission, List<Placed> offers, float[] scores) {
    weighed.add(
        new Weighed(
            omission.anaphor().span().start(),
            omission.chance(),
            Leaning.of(offer -> offers.get(offer).antecedent().span(), Softmax.of(scores))));
  }

  /** An entity's chance is the sum of its mentions'. */
  public Links addTo(Links links) {
    if (weighed.isEmpty()) {
      return links;
    }
    List<LinkedMention> mentions = links.mentions();
    Map<Span, Integer> positions = LinkedMention.positions(mentions);
    BitSet found = LinkedMention.found(mentions);
    int[] firsts = Regrouping.firsts(mentions);
    List<Gap> gaps = new ArrayList<>();
    for (Weighed each : weighed) {
      Map<Integer, Double> byEntity = new LinkedHashMap<>();
      for (int i = 0; i < each.leaning.size(); i++) {
        Integer position = positions.get(each.leaning.antecedent(i));
        if (position != null && found.get(position)) {
          byEntity.merge(firsts[position], each.chance * each.leaning.chance(i), Double::sum);
        }
      }
      byEntity.entrySet().stream()
          .max(Map.Entry.comparingByValue())
          .filter(best -> best.getValue() >= LEAST_PROBABILITY)
          .ifPresent(
              best ->
                  gaps.add(
                      new Gap(
                          each.at,
                          mentions.get(best.getKey()).span(),
                          Math.min(1, best.getValue()))));
    }
    return links.withGaps(gaps);
  }
}
