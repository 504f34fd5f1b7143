package dev.referent.decoder.internal;

import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.List;

/**
 * An entity that a mention may belong to.
 *
 * @param offer the number of its best offer
 * @param pooled the probabilities of all its offers, added up
 */
public record Rival(int offer, float pooled) {
  /** The likeliest first. There is a score for each offer, and a last one for a new entity. */
  public static List<Rival> among(List<? extends Offer<?>> offers, float[] scores) {
    float[] probabilities = Softmax.of(scores);
    List<Rival> rivals = new ArrayList<>();
    for (int offer = 0; offer < offers.size(); offer++) {
      EntityState<?> entity = offers.get(offer).entity();
      int at = 0;
      while (at < rivals.size() && offers.get(rivals.get(at).offer).entity() != entity) {
        at++;
      }
      if (at == rivals.size()) {
        rivals.add(new Rival(offer, probabilities[offer]));
      } else {
        Rival known = rivals.get(at);
        int best = scores[offer] > scores[known.offer] ? offer : known.offer;
        rivals.set(at, new Rival(best, known.pooled + probabilities[offer]));
      }
    }
    rivals.sort((a, b) -> Float.compare(b.pooled, a.pooled));
    return rivals;
  }

  public double logOdds() {
    return Softmax.logOdds(pooled);
  }
}
