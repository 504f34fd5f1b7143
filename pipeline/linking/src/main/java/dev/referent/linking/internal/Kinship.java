package dev.referent.linking.internal;

import dev.referent.core.internal.analysis.PersonName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How a name can be a shorter form of another, the closest first. */
enum Kinship {
  SAME,
  ABBREVIATION,
  FEWER_GIVEN_NAMES,
  OTHER_GIVEN_FORM,
  SURNAME,
  GIVEN_NAME,
  FIRST_WORDS,
  LAST_WORDS,
  NONE;

  private static final int MOST_WORDS = 12;

  static Kinship of(Name brief, Name full) {
    PersonName own = brief.person();
    PersonName other = full.person();
    List<String> words = full.words();
    int size = brief.words().size();
    if (brief.key().equals(full.key())) {
      return SAME;
    } else if (own != null
        && other != null
        && own.isFull()
        && other.isFull()
        && own.fits(other, full.grammar())) {
      return own.first().equals(other.first()) ? FEWER_GIVEN_NAMES : OTHER_GIVEN_FORM;
    } else if ((brief.isInitials() || Character.isIdeographic(brief.key().codePointAt(0)))
        && abbreviations(full).contains(brief.key())) {
      return ABBREVIATION;
    } else if (size >= words.size()) {
      return NONE;
    } else if (words.subList(words.size() - size, words.size()).equals(brief.words())) {
      return other != null ? SURNAME : LAST_WORDS;
    } else if (words.subList(0, size).equals(brief.words())) {
      return other != null ? GIVEN_NAME : FIRST_WORDS;
    }
    return NONE;
  }

  /** Where to look for the fuller forms of a name. */
  static List<String> sought(Name brief) {
    PersonName person = brief.person();
    return person != null && person.isFull()
        ? List.of(brief.key(), person.first() + person.last(), person.last())
        : List.of(brief.key());
  }

  /** The keys under which its shorter forms look for it. */
  static Set<String> offered(Name full) {
    List<String> words = full.words();
    Set<String> keys = new HashSet<>(abbreviations(full));
    keys.add(full.key());
    for (int cut = 1; cut < words.size() && words.size() <= MOST_WORDS; cut++) {
      keys.add(String.join("", words.subList(0, cut)));
      keys.add(String.join("", words.subList(cut, words.size())));
    }
    PersonName person = full.person();
    if (person != null && person.isFull()) {
      keys.add(person.first() + person.last());
    }
    return keys;
  }

  /** The C of BBC stands for a legal form. */
  private static List<String> abbreviations(Name full) {
    List<String> found = new ArrayList<>(full.grammar().abbreviations(full.words()));
    if (!full.form().isEmpty()) {
      found.addAll(full.grammar().abbreviations(full.grammar().words(full.text())));
    }
    return found;
  }
}
