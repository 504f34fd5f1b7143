package dev.referent.clustering.internal.context;

import java.util.Locale;

/** Context's reason to take a mention for the same thing as the mention {@code target}. */
public record Tie(int target, Cause cause) {
  /** The functions that look beyond the two phrases, which the paper leaves to future work. */
  public enum Cause {
    /** A title before a name, or a name's other spelling in brackets. */
    TITLE,
    /** What follows 是 or 担任. */
    PREDICATE,
    /** 我 and 你, by who is speaking. */
    SPEAKER,
    /** Any other pronoun. */
    SALIENCE,
    /** 该 and 这 phrases, and bare nouns such as 公司. */
    DEFINITE;

    public String featureName() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
