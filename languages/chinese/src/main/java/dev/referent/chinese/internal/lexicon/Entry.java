package dev.referent.chinese.internal.lexicon;

import java.util.Set;

/**
 * What the dictionary says of a word, packed into the bits that models store. Zero is a word that
 * it lacks.
 */
public record Entry(int bits) {
  public static final Entry NONE = new Entry(0);

  private static final int CLASS_MASK = 15;
  private static final int NAME_CLASS_SHIFT = 4;
  private static final int OTHER_CLASS_SHIFT = 8;
  private static final int FIELD_SHIFT = 12;
  private static final int FIELD_MASK = 63;
  private static final int FLAG_SHIFT = 18;

  /** A word may have any of these at once. */
  public enum Flag {
    COMMON,
    PROPER,
    SURNAME,
    VERB,
    MALE,
    FEMALE,
    UNCOUNTABLE
  }

  public static Entry of(
      SemanticClass asNoun,
      SemanticClass asName,
      SemanticClass otherwise,
      int field,
      Set<Flag> flags) {
    int bits =
        asNoun.ordinal()
            | asName.ordinal() << NAME_CLASS_SHIFT
            | otherwise.ordinal() << OTHER_CLASS_SHIFT
            | field << FIELD_SHIFT;
    for (Flag flag : flags) {
      bits |= 1 << (FLAG_SHIFT + flag.ordinal());
    }
    return new Entry(bits);
  }

  /** The class of the word's main sense as a common noun. */
  public SemanticClass asNoun() {
    return SemanticClass.ALL.get(bits & CLASS_MASK);
  }

  public SemanticClass asName() {
    return SemanticClass.ALL.get(bits >> NAME_CLASS_SHIFT & CLASS_MASK);
  }

  /** The class of a lesser sense as a common noun. */
  public SemanticClass otherwise() {
    return SemanticClass.ALL.get(bits >> OTHER_CLASS_SHIFT & CLASS_MASK);
  }

  /** The WordNet file of the main sense as a noun, such as that of foods, or 0. */
  public int field() {
    return bits >> FIELD_SHIFT & FIELD_MASK;
  }

  public boolean is(Flag flag) {
    return (bits >> (FLAG_SHIFT + flag.ordinal()) & 1) != 0;
  }

  public boolean isListed() {
    return bits != 0;
  }

  public boolean isOnlyProper() {
    return is(Flag.PROPER) && !is(Flag.COMMON);
  }

  /** A small number that tells nouns of each class, names of each class and verbs apart. */
  public int summary() {
    return isOnlyProper()
        ? -1 - asName().ordinal()
        : 2 * asNoun().ordinal() + (is(Flag.VERB) ? 1 : 0);
  }
}
