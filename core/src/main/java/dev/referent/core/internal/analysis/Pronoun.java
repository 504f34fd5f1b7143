package dev.referent.core.internal.analysis;

/**
 * A pronoun's grammar.
 *
 * @param base the form that stands for all its cases, such as "he" for "his"
 * @param person 1, 2 or 3 for a personal pronoun, else 0
 */
public record Pronoun(String base, int person, Use use) {
  public static final Pronoun NONE = new Pronoun("", 0, Use.PLAIN);

  /** What the form is used for. */
  public enum Use {
    PLAIN,
    POSSESSIVE,
    REFLEXIVE,
    RELATIVE,
    DEMONSTRATIVE
  }

  public boolean isSpeakerOrHearer() {
    return person == 1 || person == 2;
  }
}
