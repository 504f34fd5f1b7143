package dev.referent.decoder.internal.cast;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The earlier mentions that an engine gave some chance of being one mention's antecedent. */
public record Leaning(int[] antecedents, float[] chances) {
  public static final Leaning NONE = new Leaning(new int[0], new float[0]);

  private static final float NEGLIGIBLE = 0.002f;

  /** {@code chances} has one for each offer, and a last one for a new entity. */
  public static Leaning of(IntUnaryOperator positionOfOffer, float[] chances) {
    int[] offers =
        IntStream.range(0, chances.length - 1).filter(i -> chances[i] > NEGLIGIBLE).toArray();
    float[] kept = new float[offers.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = chances[offers[i]];
    }
    return new Leaning(IntStream.of(offers).map(positionOfOffer).toArray(), kept);
  }
}
