package dev.referent.decoder.internal.cast;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.PersonName.Style;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Settles who bears each form: full names first, then a title with one word, then one word alone. A
 * form has one usual bearer, so no short form can join two people.
 */
final class Roster {
  private static final int MOST_BEARERS = 24;
  private static final int MOST_FORMS = 24;
  private static final int NEAR_TOKENS = 200;
  private static final int HABIT = 3;
  private static final int RARE = 5;
  private static final double SOME_LINK = 0.4;

  final List<Person> people = new ArrayList<>();

  private final NameGrammar grammar;
  private final Map<String, List<Person>> byWord = new HashMap<>();
  private final Map<String, Form> loneWords = new HashMap<>();
  private final List<Person> mostNamed = new ArrayList<>();

  Roster(Collection<Form> all, NameGrammar grammar) {
    this.grammar = grammar;
    List<Form> forms =
        all.stream()
            .filter(form -> form.isPersonal() && !form.isFamily() && !form.isDescription())
            .sorted(Comparator.comparingInt(form -> -form.uses()))
            .toList();
    forms.stream()
        .filter(Form::isLone)
        .forEach(form -> loneWords.putIfAbsent(form.name.first(), form));
    forms.stream().filter(form -> form.name.isFull()).forEach(this::placeFull);
    forms.stream().filter(form -> !form.name.isFull() && !form.isLone()).forEach(this::placeShort);
    forms.stream().filter(Form::isLone).forEach(this::placeShort);
    all.stream().filter(form -> form.name.words().isEmpty()).forEach(this::placeRank);
  }

  private void placeFull(Form form) {
    PersonName name = form.name;
    List<Person> fitting =
        bearersOf(name.last())
            .filter(person -> person.canBe(form.gender()) && !areTwo(form, person))
            .filter(
                person ->
                    person
                        .names()
                        .allMatch(
                            other -> name.fits(other, grammar) && !areWifeAndDaughter(name, other)))
            .filter(
                person ->
                    person.givenNames.contains(name.first())
                        || name.isByHusband()
                        || isNear(form, person))
            .toList();
    Person person = give(form, fitting, form.genderAsGivenName());
    index(person, person.surnames, name.last());
    index(person, name.isByHusband() ? person.surnames : person.givenNames, name.first());
  }

  private void placeShort(Form form) {
    PersonName name = form.name;
    String word = name.first();
    List<Person> bySurname =
        bearersOf(word).filter(person -> canBeSurnameOf(form, person)).toList();
    List<Person> byGivenName =
        bearersOf(word)
            .filter(person -> person.givenNames.contains(word) && canBeGivenNameOf(form, person))
            .toList();
    List<Person> fitting =
        Stream.concat(bySurname.stream(), byGivenName.stream())
            .distinct()
            .filter(
                person ->
                    name.suffix().isEmpty()
                        || person.names().anyMatch(other -> other.suffix().equals(name.suffix())))
            .toList();
    if (isAnotherOfTheFamily(form, bySurname)) {
      fitting = List.of();
    }
    if (fitting.isEmpty() && name.style() != Style.COURTESY && name.style() != Style.RANK) {
      fitting = mostNamed.stream().filter(person -> canBePetNameOf(form, person)).toList();
    }
    Person person = give(form, fitting, form.gender());
    if (fitting.isEmpty()) {
      if (name.style() != Style.KNIGHTHOOD && name.style() != Style.NONE) {
        index(person, person.surnames, word);
      }
      if (name.style() != Style.COURTESY && name.style() != Style.RANK) {
        index(person, person.givenNames, word);
      }
    }
  }

  /**
   * A rank is what tells namesakes apart, so a new one that nothing links to them is none of them.
   */
  private boolean isAnotherOfTheFamily(Form form, List<Person> fitting) {
    String surname = form.name.first();
    return form.name.style() == Style.RANK
        && form.uses() < HABIT
        && bearersOf(surname)
                .filter(person -> person.surnames.contains(surname) && person.canBe(form.gender()))
                .count()
            > 1
        && fitting.stream()
            .noneMatch(
                person ->
                    person.linksWith(form) >= SOME_LINK
                        || person.names().anyMatch(name -> name.title().equals(form.name.title())));
  }

  /** "The Admiral" is the admiral, where nearly all uses of that rank are one person's. */
  private void placeRank(Form form) {
    if (form.name.style() == Style.RANK && form.withArticle * 2 > form.uses()) {
      ToIntFunction<Person> uses =
          person ->
              person.forms.stream()
                  .filter(own -> own.name.title().equals(form.name.title()))
                  .mapToInt(Form::uses)
                  .sum();
      int all = mostNamed.stream().mapToInt(uses).sum();
      mostNamed.stream()
          .filter(
              person ->
                  uses.applyAsInt(person) * 3 > all * 2
                      && person.linksWith(form) >= 1
                      && isNear(form, person))
          .forEach(form.bearers::add);
    }
  }

  private Person give(Form form, List<Person> fitting, Gender gender) {
    Interruption.check();
    fitting.stream()
        .sorted(Comparator.comparingDouble(person -> -claim(form, person)))
        .forEach(form.bearers::add);
    if (fitting.isEmpty()) {
      people.add(new Person());
      form.bearers.add(people.get(people.size() - 1));
    }
    Person person = form.bearers.get(0);
    if (person.forms.size() < MOST_FORMS) {
      person.add(form, gender);
    }
    if (!mostNamed.contains(person)) {
      mostNamed.add(person);
    }
    if (mostNamed.size() > 4 * MOST_BEARERS) {
      mostNamed.remove(Collections.min(mostNamed, Comparator.comparingInt(each -> each.uses)));
    }
    return person;
  }

  /**
   * Whoever is always named in full is so named to tell them from the usual bearer. So links count
   * for each use of a person's other names, and little if the form was in use before they came.
   */
  private static double claim(Form form, Person person) {
    double since =
        form.places.stream().filter(place -> place >= person.firstPlace - NEAR_TOKENS).count();
    return (0.3 + person.linksWith(form))
        / (1 + person.meetingsWith(form))
        * Math.pow((1 + since) / (1 + form.uses()), 4)
        * (person
                .names()
                .anyMatch(
                    name -> name.style() != Style.NONE && name.title().equals(form.name.title()))
            ? 3
            : 1)
        * (person.surnames.contains(form.name.last())
            ? Math.sqrt(1.0 + person.forms.stream().mapToInt(own -> own.narrated).sum())
            : 1);
  }

  private boolean canBeSurnameOf(Form form, Person person) {
    PersonName name = form.name;
    if (!person.surnames.contains(name.first())
        || name.style() == Style.KNIGHTHOOD
        || !person.canBe(form.gender())
        || areTwo(form, person)) {
      return false;
    }
    if ((isPassingNamesake(form, person) && linksByGivenName(form, person) < SOME_LINK)
        || (name.style() != Style.COURTESY
            && name.guessed() != Gender.UNKNOWN
            && !isNear(form, person))) {
      return false;
    }
    if (name.style() == Style.NONE) {
      // A woman with a title keeps it, and the Martha of "Yorkshire Martha" is no surname.
      return person.gender != Gender.FEMALE
          || (form.gender() == Gender.FEMALE
              && (name.guessed() != Gender.FEMALE || person.uses > 1))
          || (form.gender() == Gender.UNKNOWN
              && person.names().allMatch(other -> other.title().isEmpty()));
    }
    return !hasRivalTitle(name, person) && !isSeniorOf(form, person);
  }

  private boolean canBeGivenNameOf(Form form, Person person) {
    PersonName name = form.name;
    boolean mayDiffer =
        name.style() == Style.NONE
            || (name.told() == Gender.MALE
                && (name.style() == Style.JUNIOR || name.style() == Style.COURTESY));
    return person.canBe(form.genderAsGivenName())
        && !(name.style() == Style.COURTESY && name.told() == Gender.FEMALE)
        && (mayDiffer || !hasRivalTitle(name, person))
        && !(name.style() == Style.NONE
            && person.has(Style.KNIGHTHOOD)
            && !isOftenLinked(form, person))
        && !(person.has(Style.RANK) && isPassingNamesake(form, person))
        && !areTwo(form, person)
        && (isNear(form, person) || isNearLoneUse(form, person));
  }

  /** One who is named once or twice, long after the form came into use, and never linked to it. */
  private static boolean isPassingNamesake(Form form, Person person) {
    return person.uses * RARE < form.uses()
        && person.firstPlace > form.places.get(0) + NEAR_TOKENS
        && person.linksWith(form) < SOME_LINK
        && person
            .names()
            .noneMatch(
                name -> name.style() != Style.NONE && name.title().equals(form.name.title()));
  }

  private static boolean isOftenLinked(Form form, Person person) {
    return person.linksWith(form) * 4 >= form.uses();
  }

  /** A narrator keeps to one form of a given name. */
  private boolean canBePetNameOf(Form form, Person person) {
    return person.givenNames.stream()
            .anyMatch(given -> grammar.areFormsOfOneGivenName(given, form.name.first()))
        && canBeGivenNameOf(form, person)
        && !(form.narrated >= HABIT && goesByGivenName(person))
        && (person.linksWith(form) >= SOME_LINK || form.narrated == 0);
  }

  /** Captain Vale is not Mr Vale, unless a full name is found with both titles. */
  private static boolean hasRivalTitle(PersonName name, Person person) {
    Predicate<PersonName> exclusive =
        each -> each.style() != Style.NONE && each.style() != Style.ROLE;
    return exclusive.test(name)
        && person.names().anyMatch(exclusive)
        && person.names().noneMatch(other -> other.title().equals(name.title()));
  }

  private static boolean areWifeAndDaughter(PersonName one, PersonName other) {
    return one.told() == Gender.FEMALE
        && EnumSet.of(one.style(), other.style()).equals(EnumSet.of(Style.COURTESY, Style.JUNIOR));
  }

  /**
   * A title with a surname alone means the senior of a family: not Mrs John Vale, nor one whom the
   * narrator calls by a given name, unless only others use the title.
   */
  private boolean isSeniorOf(Form form, Person person) {
    if (person.names().anyMatch(PersonName::isByHusband)) {
      return person.names().noneMatch(name -> name.first().equals(form.name.first()));
    }
    if (!goesByGivenName(person) || form.name.style() == Style.ROLE) {
      return false;
    }
    boolean bearsTitle = person.names().anyMatch(name -> name.title().equals(form.name.title()));
    boolean narrated = form.narrated >= HABIT && form.narrated * 4 >= form.uses();
    if (form.name.style() == Style.JUNIOR) {
      // Only a younger daughter is Miss Anne.
      return narrated
          && (bearsTitle
              || person.linksWith(form) + linksByGivenName(form, person) < 2 * SOME_LINK);
    }
    return narrated || !(bearsTitle || (form.narrated == 0 && isOftenLinked(form, person)));
  }

  /** Those with a given name that is yet to be placed. */
  private double linksByGivenName(Form form, Person person) {
    return person.givenNames.stream()
        .map(loneWords::get)
        .mapToDouble(lone -> form.links.getOrDefault(lone, 0.0))
        .sum();
  }

  private boolean goesByGivenName(Person person) {
    return person.givenNames.stream()
        .map(loneWords::get)
        .anyMatch(
            lone ->
                lone != null
                    && lone.narrated >= HABIT
                    && lone.narrated
                        >= person.forms.stream()
                            .filter(own -> !own.equals(lone))
                            .mapToInt(own -> own.narrated)
                            .sum());
  }

  /** Whether they meet in a sentence more often than one person's two names do. */
  private static boolean areTwo(Form form, Person person) {
    int meetings =
        person.forms.stream()
            .filter(own -> !form.isShortFor(own))
            .mapToInt(own -> form.meetings.getOrDefault(own, 0))
            .sum();
    return meetings >= 2
        && meetings * 8 >= Math.min(form.uses(), person.uses)
        && meetings > person.linksWith(form);
  }

  /** A given name is too common to join two parts of a text that have nothing else in common. */
  private static boolean isNear(Form form, Person person) {
    return form.places.get(0) - NEAR_TOKENS <= person.lastPlace
        && person.firstPlace - NEAR_TOKENS <= form.places.get(form.uses() - 1);
  }

  /** The given name alone is placed last, but may span the gap. */
  private boolean isNearLoneUse(Form form, Person person) {
    Form lone = loneWords.get(form.name.first());
    return lone != null
        && lone.uses() > RARE * form.uses()
        && isNear(lone, person)
        && lone.places.get(0) < form.places.get(0);
  }

  private Stream<Person> bearersOf(String word) {
    return byWord.getOrDefault(word, List.of()).stream();
  }

  private void index(Person person, Set<String> part, String word) {
    List<Person> bearers = byWord.computeIfAbsent(word, unseen -> new ArrayList<>(1));
    if (part.size() < MOST_FORMS
        && part.add(word)
        && bearers.size() < MOST_BEARERS
        && !bearers.contains(person)) {
      bearers.add(person);
    }
  }
}
