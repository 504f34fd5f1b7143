package dev.referent.core.internal.result;

import dev.referent.core.Span;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** The earlier mentions that an engine gave some chance of being one mention's antecedent. */
public final class Leaning {
  public static final Leaning NONE = new Leaning(new Span[0], new float[0]);
  private static final float NEGLIGIBLE = 0.002f;
  // What an engine has all but ruled out does not become sure for want of a rival.
  private static final float LEAST_LEFT = 0.1f;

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

  /** The chance of those that are ruled out is shared among the rest, and having none. */
  public Leaning without(Predicate<Span> ruledOut) {
    float[] rest = new float[chances.length + 1];
    float left = 1;
    for (int at = 0; at < chances.length; at++) {
      rest[at] = ruledOut.test(antecedents[at]) ? 0 : chances[at];
      left -= chances[at] - rest[at];
    }
    for (int at = 0; at < chances.length; at++) {
      rest[at] /= Math.max(left, LEAST_LEFT);
    }
    return left == 1 ? this : of(this::antecedent, rest);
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
