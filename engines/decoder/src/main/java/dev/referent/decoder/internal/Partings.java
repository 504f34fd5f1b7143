package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.Calibration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Cuts an entity that holds both mentions of a contrast. The fault may lie well before either, so
 * the cut is at the weakest link between them, and the entity's later mentions are weighed again.
 */
final class Partings {
  // A surer link outweighs the parse.
  private static final double SURE = 0.9;
  private static final int LONGEST_WAY = 50;

  private final List<LinkedMention> mentions;
  private final int[] firsts;
  // For a mention, earlier ones whose entity it cannot join.
  private final Map<Integer, List<Integer>> avoided = new HashMap<>();
  private final BitSet cuts = new BitSet();

  Partings(List<LinkedMention> mentions, List<Contrasts.Pair> contrasts) {
    this.mentions = mentions;
    firsts = Regrouping.firsts(mentions);
    for (Contrasts.Pair pair : contrasts) {
      int weakest = firsts[pair.earlier()] == firsts[pair.later()] ? weakestBetween(pair) : -1;
      if (weakest >= 0) {
        cuts.set(weakest);
        avoid(weakest, mentions.get(weakest).antecedent());
        avoid(pair.later(), pair.earlier());
      }
    }
  }

  private void avoid(int mention, int earlier) {
    avoided.computeIfAbsent(mention, unseen -> new ArrayList<>(1)).add(earlier);
  }

  /** The mention that has that link, or -1 if all are sure or the two are far apart. */
  private int weakestBetween(Contrasts.Pair pair) {
    int one = pair.earlier();
    int other = pair.later();
    int weakest = -1;
    double least = SURE;
    for (int steps = 0; one != other; steps++) {
      int later = Math.max(one, other);
      if (steps == LONGEST_WAY) {
        return -1;
      }
      double probability = cuts.get(later) ? 0 : mentions.get(later).probability();
      if (probability < least) {
        weakest = later;
        least = probability;
      }
      one = Math.min(one, other);
      other = mentions.get(later).antecedent();
    }
    return weakest;
  }

  /** The mentions with their new links. */
  List<LinkedMention> decode(Calibration calibration, double threshold) {
    if (cuts.isEmpty()) {
      return mentions;
    }
    Map<Span, Integer> positions = LinkedMention.positions(mentions);
    List<LinkedMention> linked = new ArrayList<>(mentions.size());
    int[] entities = new int[firsts.length];
    BitSet parted = new BitSet();
    for (int i = 0; i < entities.length; i++) {
      Interruption.check();
      LinkedMention mention = mentions.get(i);
      if (cuts.get(i) || parted.get(firsts[i])) {
        parted.set(firsts[i]);
        List<Integer> barred =
            avoided.getOrDefault(i, List.of()).stream().map(other -> entities[other]).toList();
        Function<Span, Integer> entityOf =
            span -> entities[Objects.requireNonNull(positions.get(span))];
        Leaning leaning = mention.leaning().without(span -> barred.contains(entityOf.apply(span)));
        List<Rival> rivals = Rival.among(leaning, entityOf);
        double probability = rivals.isEmpty() ? 0 : rivals.get(0).probability(calibration);
        mention =
            new LinkedMention(
                mention.span(),
                mention.phrase(),
                rivals.isEmpty() || probability < threshold
                    ? -1
                    : Objects.requireNonNull(
                        positions.get(leaning.antecedent(rivals.get(0).offer()))),
                probability,
                mention.standsAlone(),
                mention.subtype(),
                Rival.kept(rivals, leaning::antecedent, calibration),
                leaning);
      }
      entities[i] = mention.antecedent() < 0 ? i : entities[mention.antecedent()];
      linked.add(mention);
    }
    return linked;
  }
}
