package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import java.util.List;

/**
 * A person's name in its parts, in the plain spelling. A missing part is the empty string.
 *
 * @param words the given names and then the surname, whatever the language's own order; none for a
 *     bare title
 * @param told the gender that the title tells
 * @param guessed the gender that the first word has as a given name
 */
public record PersonName(
    String title, Style style, List<String> words, String suffix, Gender told, Gender guessed) {
  /** What a title says of its bearer and of the words after it. */
  public enum Style {
    NONE,
    /** Such as Mr or Mrs. With a surname alone, it means the senior of a family. */
    COURTESY,
    /** Such as Miss, which may stand before a given name or a surname. */
    JUNIOR,
    /** Such as Captain or Dr, which takes the place of a courtesy title. */
    RANK,
    /** Such as Sir, which takes its place too, and stands before a given name. */
    KNIGHTHOOD,
    /** Such as President or Aunt, which a person bears beside any other. */
    ROLE
  }

  public static PersonName untitled(List<String> words, Gender guessed) {
    return new PersonName("", Style.NONE, words, "", Gender.UNKNOWN, guessed);
  }

  public boolean isFull() {
    return words.size() > 1;
  }

  /** As "sir" and "madam" are, which anyone may be called. */
  public boolean isBareAddress() {
    return words.isEmpty() && style != Style.NONE && style != Style.ROLE && style != Style.RANK;
  }

  public String first() {
    return words.get(0);
  }

  public String last() {
    return words.get(words.size() - 1);
  }

  /** As in "Mrs John Reed". */
  public boolean isByHusband() {
    return style == Style.COURTESY && told == Gender.FEMALE && guessed == Gender.MALE && isFull();
  }

  /** Whether two full names can be one person's, by their words and suffixes. */
  public boolean fits(PersonName other, NameGrammar grammar) {
    if (!last().equals(other.last())
        || isByHusband() != other.isByHusband()
        || (!suffix.isEmpty() && !other.suffix.isEmpty() && !suffix.equals(other.suffix))) {
      return false;
    }
    for (int i = 0; i < Math.min(words.size(), other.words.size()) - 1; i++) {
      String own = words.get(i);
      String theirs = other.words.get(i);
      boolean initial =
          (own.length() == 1 || theirs.length() == 1)
              && own.charAt(0) == theirs.charAt(0)
              && !Character.isIdeographic(own.charAt(0));
      if (!own.equals(theirs) && !initial && !grammar.areFormsOfOneGivenName(own, theirs)) {
        return false;
      }
    }
    return true;
  }
}
