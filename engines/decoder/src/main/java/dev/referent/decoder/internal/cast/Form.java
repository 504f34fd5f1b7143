package dev.referent.decoder.internal.cast;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.PersonName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One way of writing a name, and what its uses throughout a document show. */
final class Form {
  private static final double GENDER_MAJORITY = 2.5;

  final PersonName name;

  /** The token of each use. */
  final List<Integer> places = new ArrayList<>();

  /** How much the engine links it to each other form, directly or through pronouns. */
  final Map<Form, Double> links = new LinkedHashMap<>();

  /** How often it shares a sentence with each other form, as the names of two people do. */
  final Map<Form, Integer> meetings = new LinkedHashMap<>();

  /** Who may be meant, the usual bearer first. Empty if it is not one person's name. */
  final List<Person> bearers = new ArrayList<>(1);

  int narrated;
  int typedAsPerson;
  int withArticle;
  int asTitle;
  int plural;
  double male;
  double female;

  Form(PersonName name) {
    this.name = name;
  }

  int uses() {
    return places.size();
  }

  boolean isLone() {
    return name.words().size() == 1 && name.title().isEmpty();
  }

  /** Whether it only leaves something off the other, or is the other. */
  boolean isShortFor(Form other) {
    return other.name.words().containsAll(name.words())
        && (name.title().isEmpty() || name.title().equals(other.name.title()));
  }

  boolean isPersonal() {
    boolean titled = !name.title().isEmpty() && name.style() != PersonName.Style.ROLE;
    return typedAsPerson * (titled ? 4 : 2) >= uses() || (male + female) * 4 > uses() + 2;
  }

  /** As "the Crofts" is. */
  boolean isFamily() {
    return plural * 2 > uses();
  }

  /** As "the Rajah" and "Mother" are, which different people may bear in turn. */
  boolean isDescription() {
    return name.words().isEmpty()
        || (Math.max(withArticle, asTitle) * 2 > uses() && name.title().isEmpty());
  }

  /** By its title or by the pronouns that follow it. */
  Gender gender() {
    if (name.told() != Gender.UNKNOWN) {
      return name.told();
    }
    return male > GENDER_MAJORITY * female + 1
        ? Gender.MALE
        : female > GENDER_MAJORITY * male + 1 ? Gender.FEMALE : Gender.UNKNOWN;
  }

  /** Where its first word is a given name, that tells too. */
  Gender genderAsGivenName() {
    return gender() == Gender.UNKNOWN ? name.guessed() : gender();
  }
}
