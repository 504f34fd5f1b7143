package dev.referent.rewriting.internal;

import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.ResolvedMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** The ways from each of an entity's mentions to an anchor, which has the words that are copied. */
final class Paths {
  private final List<Mention> mentions;
  private final IntPredicate isAnchor;
  private final Map<Span, Integer> positions = new HashMap<>();
  private final int[] antecedents;

  Paths(List<Mention> mentions, IntPredicate isAnchor) {
    this.mentions = mentions;
    this.isAnchor = isAnchor;
    antecedents = new int[mentions.size()];
    for (int i = 0; i < antecedents.length; i++) {
      antecedents[i] = mentions.get(i).antecedent().map(positions::get).orElse(-1);
      positions.put(mentions.get(i).span(), i);
    }
  }

  /** A link that a rule made is certain. */
  double link(int mention) {
    return mentions.get(mention).probability().orElse(1);
  }

  /**
   * Joins the links of each mention's best way, which may lead back, on, or back and then on. A
   * link's probability is pooled over its entity, so an anchor directly before counts as its
   * antecedent.
   */
  double[] best(IntToDoubleFunction link, DoubleBinaryOperator join) {
    double[] sure = new double[antecedents.length];
    for (int i = 0; i < sure.length; i++) {
      if (isAnchor.test(i)) {
        sure[i] = i == 0 ? link.applyAsDouble(i) : 1;
      } else if (antecedents[i] >= 0) {
        int way = isAnchor.test(i - 1) ? i - 1 : antecedents[i];
        sure[i] = join.applyAsDouble(sure[way], link.applyAsDouble(i));
      }
    }
    for (int i = sure.length - 1; i > 0; i--) {
      if (antecedents[i] >= 0) {
        sure[antecedents[i]] =
            Math.max(sure[antecedents[i]], join.applyAsDouble(sure[i], link.applyAsDouble(i)));
      }
    }
    for (int i = 1; i < sure.length; i++) {
      if (antecedents[i] >= 0) {
        sure[i] =
            Math.max(sure[i], join.applyAsDouble(sure[antecedents[i]], link.applyAsDouble(i)));
      }
    }
    return sure;
  }

  /**
   * The chance of coming to an anchor, if each step back takes an antecedent at the engine's own
   * odds. A pronoun that leans only on other pronouns is thus never surer than they are. The chance
   * of having no antecedent is left to {@link #best}, since here it would pile up along a sound
   * chain.
   */
  double[] all() {
    double[] reached = new double[antecedents.length];
    for (int i = 0; i < reached.length; i++) {
      Leaning leaning =
          mentions.get(i) instanceof ResolvedMention own && own.probability().isPresent()
              ? own.leaning()
              : Leaning.NONE;
      if (isAnchor.test(i)) {
        reached[i] = 1;
      } else if (leaning.size() > 0) {
        double total = 0;
        for (int at = 0; at < leaning.size(); at++) {
          Integer earlier = positions.get(leaning.antecedent(at));
          reached[i] += earlier == null ? 0 : leaning.chance(at) * reached[earlier];
          total += leaning.chance(at);
        }
        reached[i] /= total;
      } else if (antecedents[i] >= 0) {
        reached[i] = link(i) * reached[antecedents[i]];
      }
    }
    return reached;
  }
}
