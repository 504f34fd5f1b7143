package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;

/**
 * The attributes of a run of tokens taken as a mention. Token ranges include both ends.
 *
 * @param head the syntactic head token
 * @param headFirst where the head phrase starts: a whole name, or else the head token alone
 * @param listedType the entity type by word lists and WordNet alone, or the empty string
 * @param speaks whether a verb of saying stands within two words
 */
public record Phrase(
    int first,
    int last,
    int head,
    int headFirst,
    int headLast,
    MentionKind kind,
    Wording wording,
    Agreement agreement,
    Pronoun pronoun,
    NameParts name,
    Determiner determiner,
    String listedType,
    boolean coordinated,
    boolean speaks) {
  /** How a phrase is introduced. */
  public enum Determiner {
    DEFINITE,
    DEMONSTRATIVE,
    POSSESSIVE,
    INDEFINITE,
    QUANTIFIER,
    NONE
  }

  /** The same attributes for a run of tokens that holds this one. */
  public Phrase widened(int from, int to) {
    return new Phrase(
        from,
        to,
        head,
        headFirst,
        headLast,
        kind,
        wording,
        agreement,
        pronoun,
        name,
        determiner,
        listedType,
        coordinated,
        speaks);
  }

  public boolean isPronoun() {
    return kind == MentionKind.PRONOUN;
  }

  public boolean isName() {
    return kind == MentionKind.NAME;
  }

  public boolean contains(Phrase other) {
    return first <= other.first && other.last <= last;
  }

  public boolean isPersonsName() {
    return isName() && !coordinated && !name.lastName().isEmpty() && agreement.personal();
  }

  /** A pronoun or a title tells a gender; a list of names only guesses it. */
  public Gender toldGender() {
    return isPronoun() || (isPersonsName() && !name.title().isEmpty())
        ? agreement.gender()
        : Gender.UNKNOWN;
  }

  /** Whether it is a form of "I". */
  public boolean isSpeaker() {
    return pronoun.person() == 1 && agreement.number() == GrammaticalNumber.SINGULAR;
  }
}
