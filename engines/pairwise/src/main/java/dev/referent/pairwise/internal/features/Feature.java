package dev.referent.pairwise.internal.features;

import org.jspecify.annotations.Nullable;

/**
 * A named feature: exactly one of {@code ofPair} and {@code ofMention} is set.
 *
 * @param group the row of the paper's Table 6 that adds it
 */
public record Feature(
    String name,
    Group group,
    Use use,
    @Nullable PairFeature ofPair,
    @Nullable MentionFeature ofMention,
    String language) {

  /** The same feature for one language alone; otherwise {@code language} is empty. */
  Feature onlyFor(String code) {
    return new Feature(name, group, use, ofPair, ofMention, code);
  }

  boolean suits(String code) {
    return language.isEmpty() || language.equals(code);
  }

  /** The rows of Table 6 in order, and then the features that the paper lacks. */
  public enum Group {
    STRINGS("String Similarity"),
    SEMANTIC("Semantic Features"),
    APPOSITION("Apposition"),
    RELATIVE_PRONOUN("Relative Pronoun"),
    DISTANCES("Distances"),
    LEARNED("Learned Features"),
    ALIGNED_MODIFIERS("Aligned Modifiers"),
    MEMORIZATION("Memorization"),
    ENTITY_TYPES("Predicted Entity Types"),
    ADDED("Added Features");

    private final String title;

    Group(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** The recipes that use a feature unless told otherwise. */
  public enum Use {
    BOTH,
    PAPER,
    DEFAULT,
    PAPER_ONLY,
    DEFAULT_ONLY,
    ON_REQUEST;

    boolean isStandard(boolean paper) {
      return this == BOTH
          || (paper
              ? this == PAPER || this == PAPER_ONLY
              : this == DEFAULT || this == DEFAULT_ONLY);
    }

    boolean isPossible(boolean paper) {
      return this != (paper ? DEFAULT_ONLY : PAPER_ONLY);
    }
  }
}
