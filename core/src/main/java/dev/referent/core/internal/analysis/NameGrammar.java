package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * How a language's names are built. It reads spellings alone, so it serves saved results as well as
 * an analysis. The defaults know only of spaces and letter case.
 */
public interface NameGrammar {
  NameGrammar PLAIN = new NameGrammar() {};

  /** How many people are likely to bear a name. */
  enum Commonness {
    RARE,
    USUAL,
    VERY_COMMON
  }

  /**
   * The name of anything but a person.
   *
   * @param form the legal form or rank that may be left off, in one spelling, or the empty string
   */
  record ThingName(List<String> words, String form) {}

  /** In the plain spelling, without marks or an article. */
  default List<String> words(String name) {
    return Stream.of(CodePoints.bounded(name).toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  default PersonName person(String name) {
    return PersonName.untitled(words(name), Gender.UNKNOWN);
  }

  default ThingName thing(String name) {
    return new ThingName(words(name), "");
  }

  /** Whether the one is a pet form or a clipping of the other, or both are of a third. */
  default boolean areFormsOfOneGivenName(String one, String other) {
    return false;
  }

  /** Whether it names a family, as "the Crofts" does. */
  default boolean isFamily(PersonName name, boolean withArticle) {
    return false;
  }

  default Commonness commonness(PersonName name) {
    return Commonness.RARE;
  }

  /** Whether it only says what kind of thing is meant, as in "the Board". */
  default boolean isGeneric(List<String> words) {
    return false;
  }

  /** The abbreviations that the name might have, with their words run together. */
  default List<String> abbreviations(List<String> words) {
    return List.of();
  }

  /** The words of a passage that tell what it is about. */
  default List<String> topicWords(String passage) {
    return words(passage);
  }
}
