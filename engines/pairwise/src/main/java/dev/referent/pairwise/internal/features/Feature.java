package dev.referent.pairwise.internal.features;

import dev.referent.languages.internal.LanguageProvider;
import java.util.function.Predicate;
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
    Predicate<LanguageProvider> suits) {

  /** The same feature, for only those languages that name it among their optional ones. */
  Feature optional() {
    return new Feature(
        name,
        group,
        use,
        ofPair,
        ofMention,
        language -> language.optionalFeatures().contains(name));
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
