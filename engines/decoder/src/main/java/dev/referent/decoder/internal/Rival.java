package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * An entity that a mention may belong to.
 *
 * @param offer the number of its best offer
 * @param pooled the probabilities of all its offers, added up
 */
public record Rival(int offer, float pooled) {
  private static final int MOST_KEPT = 5;
  private static final double NEGLIGIBLE_PROBABILITY = 0.01;

  /** The likeliest first. There is a score for each offer, and a last one for a new entity. */
  public static List<Rival> among(List<? extends Offer<?>> offers, float[] scores) {
    return among(offers.size(), offer -> offers.get(offer).entity(), Softmax.of(scores));
  }

  /** The likeliest first, by the entities that a mention's antecedents are now in. */
  public static List<Rival> among(Leaning leaning, Function<Span, ?> entityOf) {
    float[] chances = new float[leaning.size()];
    for (int at = 0; at < chances.length; at++) {
      chances[at] = leaning.chance(at);
    }
    return among(chances.length, at -> entityOf.apply(leaning.antecedent(at)), chances);
  }

  /** The likeliest first, from the chance of each offer. */
  public static List<Rival> among(int offers, IntFunction<?> entityOf, float[] chances) {
    List<Rival> rivals = new ArrayList<>();
    List<Object> entities = new ArrayList<>();
    for (int offer = 0; offer < offers; offer++) {
      Object entity = entityOf.apply(offer);
      int at = entities.indexOf(entity);
      if (at < 0) {
        entities.add(entity);
        rivals.add(new Rival(offer, chances[offer]));
      } else {
        Rival known = rivals.get(at);
        int best = chances[offer] > chances[known.offer] ? offer : known.offer;
        rivals.set(at, new Rival(best, known.pooled + chances[offer]));
      }
    }
    rivals.sort((a, b) -> Float.compare(b.pooled, a.pooled));
    return rivals;
  }

  public static List<Rival> likeliest(List<Rival> rivals) {
    return rivals.subList(0, Math.min(MOST_KEPT, rivals.size()));
  }

  /** Those that a result keeps. */
  public static List<LinkedMention.Rival> kept(
      List<Rival> rivals, IntFunction<Span> offers, Calibration calibration) {
    List<LinkedMention.Rival> kept = new ArrayList<>(1);
    for (Rival rival : likeliest(rivals)) {
      float chance = (float) rival.probability(calibration);
      if (chance < NEGLIGIBLE_PROBABILITY) {
        break;
      }
      kept.add(new LinkedMention.Rival(offers.apply(rival.offer), chance));
    }
    return List.copyOf(kept);
  }

  public double probability(Calibration calibration) {
    return calibration.probability(logOdds());
  }

  public double logOdds() {
    return Softmax.logOdds(pooled);
  }
}
