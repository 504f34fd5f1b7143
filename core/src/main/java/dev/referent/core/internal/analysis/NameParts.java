package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;

/**
 * The parts of a name in lower case; a part that is missing is the empty string.
 *
 * @param titleGender the gender that the title alone tells
 * @param exclusiveTitle whether the title is one of those of which a person bears only one
 * @param suffix what tells a parent from a child of the same name
 */
public record NameParts(
    String title,
    Gender titleGender,
    boolean exclusiveTitle,
    String firstName,
    String lastName,
    String suffix,
    String acronym) {
  public static final NameParts NONE = of("", "");

  public static NameParts of(String firstName, String lastName) {
    return new NameParts("", Gender.UNKNOWN, false, firstName, lastName, "", "");
  }

  public NameParts withTitle(String word, Gender gender, boolean exclusive) {
    return new NameParts(word, gender, exclusive, firstName, lastName, suffix, acronym);
  }

  public NameParts withSuffix(String word) {
    return new NameParts(title, titleGender, exclusiveTitle, firstName, lastName, word, acronym);
  }

  public NameParts withAcronym(String word) {
    return new NameParts(title, titleGender, exclusiveTitle, firstName, lastName, suffix, word);
  }

  /** Whether no one person could bear both titles. */
  public boolean titleClashesWith(NameParts other) {
    boolean gendered = titleGender != Gender.UNKNOWN && other.titleGender != Gender.UNKNOWN;
    return (gendered && titleGender != other.titleGender)
        || (exclusiveTitle && other.exclusiveTitle && !title.equals(other.title));
  }
}
