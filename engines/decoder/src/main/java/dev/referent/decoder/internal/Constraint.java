package dev.referent.decoder.internal;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.engine.LinkOptions;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The facts that outrank an engine's scores. Most bar a link; those that need no {@link Bar} place
 * a mention, which {@link Settlement} does.
 */
public enum Constraint {
  /** An entity is not both he and she, as pronouns and titles tell it. */
  ONE_GENDER(
      phrase -> phrase.toldGender() != Gender.UNKNOWN,
      link -> link.entity().toldGender.opposes(link.anaphor().toldGender())),
  /** Mr., Mrs. and Miss Vale are three people, and neither woman is plain Vale. */
  RIVAL_TITLES(
      Phrase::isPersonsName,
      link ->
          link.anyName(name -> PersonNames.haveRivalTitles(name, link.anaphor()))
              || PersonNames.isAManOfHerFamily(link.anaphor(), link.entity().names)),
  /** A person keeps to like names, unless a neighbouring sentence introduces another. */
  UNLIKE_NAMES(
      Phrase::isPersonsName,
      link ->
          link.entity().isNamedPerson()
              && !link.isAdjacent()
              && !link.entity().hasNameLike(link.anaphor())),
  /** Two people of one surname differ if their first names do. */
  OTHER_FIRST_NAMES(
      phrase -> phrase.isPersonsName() && !phrase.name().firstName().isEmpty(),
      link ->
          !link.entity().hasName(link.anaphor())
              && link.anyName(
                  name -> PersonNames.haveOtherFirstNames(link.language(), name, link.anaphor()))),
  /** Siblings whose surname comes first often share all of a name but its last character. */
  SIBLINGS(
      phrase ->
          !phrase.isPronoun()
              && Character.isIdeographic(
                  phrase.wording().extent().codePoints().findFirst().orElse(0)),
      link ->
          link.anyPhrase(
              phrase ->
                  PersonNames.differInLastCharacter(phrase, link.anaphor())
                      || PersonNames.differInLastCharacter(link.anaphor(), phrase))),
  /** A Sr. is not the Jr. */
  GENERATIONS(
      phrase -> !phrase.name().suffix().isEmpty(),
      link -> link.anyName(name -> PersonNames.areOtherGenerations(name, link.anaphor()))),
  /** Things that are told apart by a number or a letter differ. */
  DESIGNATORS(
      Designators::mayBeIn,
      link -> link.anyPhrase(phrase -> link.designators().differ(link.anaphor(), phrase))),
  /** A person's name that follows "another" has a new bearer. */
  ANOTHER_BEARER(
      Phrase::isPersonsName,
      link -> link.language().cues().isAnother(link.analysis(), link.anaphor())),

  /** A pair of named people is neither of its members. */
  PAIR_AND_MEMBER(
      phrase -> phrase.agreement().personal(),
      link ->
          link.anyPhrase(
              phrase ->
                  PersonNames.arePairAndMember(phrase, link.anaphor())
                      || PersonNames.arePairAndMember(link.anaphor(), phrase))),
  /** Two lists of names differ if neither has a name of the other. */
  OTHER_MEMBERS(
      phrase -> phrase.coordinated() && phrase.isName(),
      link -> link.anyPhrase(phrase -> PersonNames.listOthers(phrase, link.anaphor()))),
  /** A firm is not the product whose name starts with the firm's. */
  FIRM_AND_PRODUCT(Phrase::isName, NamedKinds::areFirmAndProduct),
  /** A named person is not a place of another name. */
  PERSON_AND_PLACE(Phrase::isName, NamedKinds::arePersonAndPlace),
  /** An object pronoun that means its own clause's subject would be a reflexive. */
  SUBJECT_AND_OBJECT(
      phrase -> phrase.pronoun().person() == 3 && phrase.pronoun().use() == Pronoun.Use.PLAIN,
      Link::joinsSubjectAndObject),
  /** In a turn, he or she is somebody other than the speaker. */
  SPEAKER_AND_THIRD_PERSON(
      Constraint::isHeOrShe,
      link -> link.speaker() != null && link.speaker().equals(link.entity().identity)),

  /** A they that is surely a mention seldom introduces anyone, so a weaker link will do. */
  PLURAL_PRONOUN,
  /** A possessor is not what it has, nor a subject its object, nor a speaker the one spoken to. */
  CONTRASTS,
  /** A term that the text defines means what it was defined as. */
  DEFINED_TERMS,
  /** Of two that were just mentioned, the former is the first and the latter the second. */
  FORMER_AND_LATTER,
  /** A pronoun that opens a sentence, and means nothing earlier, means the sentence's subject. */
  OPENING_PRONOUN,
  /** A pet name that is new means the one person whose first name it is short for. */
  PET_NAMES,
  /** Names that differ only in spaces, hyphens and dots between their letters are one. */
  SPELLINGS,

  /** A section opens with what its own heading names, not with what a sister section's does. */
  SECTION_TOPIC,

  /** The user's known entities are called by their names, and differ from each other. */
  KNOWN_NAMES,
  /** In a turn, I is its speaker and you the only other one. Speakers differ from each other. */
  GIVEN_SPEAKERS,
  /** Outside quotations and turns, I is one person throughout. */
  NARRATOR,
  /** In a long document, a person's name means its bearer, whatever it was linked to. */
  CAST,
  /** A quoted I is the quotation's speaker, and a quoted you its addressee. */
  QUOTED_SPEAKER,
  /** A plural whose members were named apart is none of them, and has the same ones throughout. */
  GROUPS;

  /** Whether a link cannot be right. */
  interface Bar {
    boolean bars(Link link);
  }

  // Neither has any state.
  @SuppressWarnings("ImmutableEnumChecker")
  final Predicate<Phrase> concerns;

  @SuppressWarnings("ImmutableEnumChecker")
  final Bar bar;

  Constraint() {
    this(anaphor -> false, link -> false);
  }

  Constraint(Predicate<Phrase> concerns, Bar bar) {
    this.concerns = concerns;
    this.bar = bar;
  }

  static boolean isHeOrShe(Phrase phrase) {
    return phrase.pronoun().person() == 3
        && phrase.agreement().number() != GrammaticalNumber.PLURAL
        && (phrase.agreement().gender() == Gender.MALE
            || phrase.agreement().gender() == Gender.FEMALE);
  }

  /** As users write it, such as {@code one-gender}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> labels() {
    return Stream.of(values()).map(Constraint::label).toList();
  }

  static Set<Constraint> inForce(LinkOptions options) {
    Set<Constraint> inForce = EnumSet.allOf(Constraint.class);
    inForce.removeIf(constraint -> options.without().contains(constraint.label()));
    return inForce;
  }
}
