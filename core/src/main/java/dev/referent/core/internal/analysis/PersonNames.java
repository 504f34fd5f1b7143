package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The names that one entity goes by, and whether another name can be the same person's. */
public final class PersonNames {
  private static final int MOST_NAMES = 8;
  private static final Set<String> MARRIED_OR_NOT = Set.of("mrs", "miss");

  private final List<Phrase> names = new ArrayList<>(0);

  private int maleOverFemale;

  public void add(Phrase phrase) {
    maleOverFemale += balance(phrase);
    if (isPersonsName(phrase) && names.size() < MOST_NAMES && !has(phrase)) {
      names.add(phrase);
    }
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  public boolean has(Phrase phrase) {
    return isPersonsName(phrase)
        && names.stream().anyMatch(name -> name.name().equals(phrase.name()));
  }

  public boolean resembles(Phrase phrase) {
    return isPersonsName(phrase)
        && names.stream().anyMatch(name -> areAlike(name.name(), phrase.name()));
  }

  /** Neighbouring sentences can introduce a nickname, so an adjacent link may join unlike names. */
  public boolean excludes(Phrase phrase, boolean adjacent) {
    if (names.isEmpty() || !isPersonsName(phrase)) {
      return false;
    }
    boolean alike = adjacent;
    for (Phrase name : names) {
      if (haveRivalTitles(name, phrase)) {
        return true;
      }
      alike |= areAlike(name.name(), phrase.name());
    }
    return !alike;
  }

  public boolean hasOtherGender(Phrase phrase) {
    return maleOverFemale * balance(phrase) < 0;
  }

  /** As Mr., Mrs. and Miss Vale have. */
  public static boolean haveRivalTitles(Phrase a, Phrase b) {
    String first = a.name().title();
    String second = b.name().title();
    return !first.isEmpty()
        && !second.isEmpty()
        && !first.equals(second)
        && (a.agreement().genderMatch(b.agreement()) == Agreement.Match.NO
            || (MARRIED_OR_NOT.contains(first) && MARRIED_OR_NOT.contains(second)));
  }

  public static boolean isPersonsName(Phrase phrase) {
    return phrase.isName()
        && !phrase.coordinated()
        && !phrase.name().lastName().isEmpty()
        && phrase.agreement().personal();
  }

  /** A pronoun or a title tells a gender; a list of names only guesses it. */
  private static int balance(Phrase phrase) {
    Gender gender =
        phrase.isPronoun() || (isPersonsName(phrase) && !phrase.name().title().isEmpty())
            ? phrase.agreement().gender()
            : Gender.UNKNOWN;
    return gender == Gender.MALE ? 1 : gender == Gender.FEMALE ? -1 : 0;
  }

  private static boolean areAlike(NameParts a, NameParts b) {
    if (!a.firstName().isEmpty() && !b.firstName().isEmpty()) {
      return a.lastName().equals(b.lastName())
          ? a.firstName().charAt(0) == b.firstName().charAt(0)
          : a.firstName().equals(b.firstName());
    }
    return isShortFor(a.lastName(), b) || isShortFor(b.lastName(), a);
  }

  private static boolean isShortFor(String word, NameParts name) {
    return name.lastName().contains(word) || name.firstName().startsWith(word);
  }
}
