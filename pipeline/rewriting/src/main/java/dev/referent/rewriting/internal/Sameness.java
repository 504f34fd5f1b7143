package dev.referent.rewriting.internal;

import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.ResolvedMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * The chance that two of an entity's mentions mean the same, if every mention takes an antecedent
 * at the engine's own odds. It is kept for near mentions only, so that time is linear.
 */
final class Sameness {
  static final int REACH = 48;

  private final int[][] antecedents;
  private final float[][] chances;
  // For each mention, the chance for each earlier one, the nearest first.
  private final float[][] withEarlier;

  Sameness(List<Mention> mentions) {
    antecedents = new int[mentions.size()][];
    chances = new float[mentions.size()][];
    withEarlier = new float[mentions.size()][];
    Map<Span, Integer> positions = new HashMap<>();
    for (int i = 0; i < mentions.size(); i++) {
      Interruption.check();
      readLinks(i, mentions.get(i), positions);
      positions.put(mentions.get(i).span(), i);
      withEarlier[i] = new float[Math.min(i, REACH)];
      for (int at = 0; at < antecedents[i].length; at++) {
        for (int back = 0; chances[i][at] > 0 && back < withEarlier[i].length; back++) {
          withEarlier[i][back] += chances[i][at] * between(antecedents[i][at], i - 1 - back);
        }
      }
    }
  }

  /** A pronoun has some antecedent, whereas a noun may well introduce somebody new. */
  private void readLinks(int index, Mention mention, Map<Span, Integer> positions) {
    Leaning leaning =
        mention instanceof ResolvedMention own && own.probability().isPresent()
            ? own.leaning()
            : Leaning.NONE;
    int[] earlier = new int[leaning.size()];
    float[] shares = new float[leaning.size()];
    float all = 0;
    float inside = 0;
    for (int at = 0; at < earlier.length; at++) {
      earlier[at] = positions.getOrDefault(leaning.antecedent(at), -1);
      shares[at] = earlier[at] < 0 ? 0 : leaning.chance(at);
      all += leaning.chance(at);
      inside += shares[at];
    }
    float link = (float) mention.probability().orElse(1);
    for (int at = 0; inside > 0 && at < shares.length; at++) {
      shares[at] *= mention.kind() == MentionKind.PRONOUN ? 1 / all : link / inside;
    }
    if (inside == 0) {
      earlier = new int[] {mention.antecedent().map(positions::get).orElse(-1)};
      shares = new float[] {earlier[0] < 0 ? 0 : link};
    }
    antecedents[index] = earlier;
    chances[index] = shares;
  }

  float between(int one, int other) {
    int apart = Math.abs(one - other);
    return apart == 0 ? 1 : apart > REACH ? 0 : withEarlier[Math.max(one, other)][apart - 1];
  }

  /** For each mention, its best with one anchor, or that of its antecedents with any. */
  double[] withAny(IntPredicate isAnchor) {
    double[] best = new double[antecedents.length];
    for (int i = 0; i < best.length; i++) {
      if (isAnchor.test(i)) {
        for (int near = Math.max(0, i - REACH); near <= i + REACH && near < best.length; near++) {
          best[near] = Math.max(best[near], between(i, near));
        }
      } else {
        double inherited = 0;
        for (int at = 0; at < antecedents[i].length; at++) {
          inherited += chances[i][at] > 0 ? chances[i][at] * best[antecedents[i][at]] : 0;
        }
        best[i] = Math.max(best[i], inherited);
      }
    }
    return best;
  }
}
