package dev.referent.core.internal.result;

import dev.referent.core.Span;
import java.util.Arrays;
import java.util.function.IntFunction;

/** The earlier mentions that an engine gave some chance of being one mention's antecedent. */
public final class Leaning {
  public static final Leaning NONE = new Leaning(new Span[0], new float[0]);
  private static final float NEGLIGIBLE = 0.002f;

  private final Span[] antecedents;
  private final float[] chances;

  private Leaning(Span[] antecedents, float[] chances) {
    this.antecedents = antecedents;
    this.chances = chances;
  }

  /** {@code chances} has one for each offer, and a last one for a new entity. */
  public static Leaning of(IntFunction<Span> offers, float[] chances) {
    int size = 0;
    for (int i = 0; i < chances.length - 1; i++) {
      size += chances[i] > NEGLIGIBLE ? 1 : 0;
    }
    Leaning leaning = size == 0 ? NONE : new Leaning(new Span[size], new float[size]);
    for (int i = 0, at = 0; at < size; i++) {
      if (chances[i] > NEGLIGIBLE) {
        leaning.antecedents[at] = offers.apply(i);
        leaning.chances[at++] = chances[i];
      }
    }
    return leaning;
  }

  public static Leaning onlyOn(Span antecedent) {
    return new Leaning(new Span[] {antecedent}, new float[] {1});
  }

  public int size() {
    return antecedents.length;
  }

  public Span antecedent(int at) {
    return antecedents[at];
  }

  public float chance(int at) {
    return chances[at];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Leaning that
        && Arrays.equals(antecedents, that.antecedents)
        && Arrays.equals(chances, that.chances);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(antecedents) + Arrays.hashCode(chances);
  }
}
