package dev.referent.decoder.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.Identity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bounded summary of an entity's mentions so far, which constraints and scores both read. */
public final class EntityState<M extends Mentioned> {
  private static final int MOST_PHRASES = 6;
  private static final int MOST_NAMES = 8;

  final GenderTally toldGender = new GenderTally();
  final List<Phrase> names = new ArrayList<>(0);
  @Nullable Identity identity;

  private final GenderTally gender = new GenderTally();
  private final List<Phrase> pronouns = new ArrayList<>(0);
  private final List<M> distinctPhrases = new ArrayList<>(0);
  private final M first;
  private M latest;
  private @Nullable M description;
  private int size;
  private int pluralOverSingular;

  public EntityState(M first) {
    this.first = first;
    latest = first;
    add(first);
  }

  public EntityState<M> add(M mention) {
    Phrase phrase = mention.phrase();
    latest = mention;
    size++;
    gender.add(phrase.agreement().gender());
    toldGender.add(phrase.toldGender());
    if (phrase.isPronoun()) {
      if (!hasPronoun(phrase.pronoun().base())) {
        pronouns.add(phrase);
      }
      return this;
    }
    GrammaticalNumber number = phrase.agreement().number();
    pluralOverSingular +=
        number == GrammaticalNumber.PLURAL ? 1 : number == GrammaticalNumber.SINGULAR ? -1 : 0;
    if (description == null || (phrase.isName() && !description.phrase().isName())) {
      description = mention;
    }
    if (phrase.isPersonsName() && names.size() < MOST_NAMES && !hasName(phrase)) {
      names.add(phrase);
    }
    distinctPhrases.removeIf(
        known -> known.phrase().wording().headPhrase().equals(phrase.wording().headPhrase()));
    if (distinctPhrases.size() == MOST_PHRASES) {
      distinctPhrases.remove(MOST_PHRASES / 2);
    }
    distinctPhrases.add(mention);
    return this;
  }

  public M first() {
    return first;
  }

  public M latest() {
    return latest;
  }

  public int size() {
    return size;
  }

  /** The first name, else the first noun phrase; null while there are only pronouns. */
  public @Nullable M description() {
    return description;
  }

  /** The oldest and the newest of its names and noun phrases, one for each head phrase. */
  public List<M> distinctPhrases() {
    return distinctPhrases;
  }

  /** The first pronoun of each base form. */
  public List<Phrase> pronouns() {
    return pronouns;
  }

  public boolean hasPronoun(String base) {
    return pronouns.stream().anyMatch(known -> known.pronoun().base().equals(base));
  }

  /** Lists of names and nouns count here, so it is only a guess. */
  public GenderTally gender() {
    return gender;
  }

  public boolean isDescribedAsPlural() {
    return pluralOverSingular > 0;
  }

  public boolean isNamedPerson() {
    return !names.isEmpty();
  }

  /** Whether the phrase is a person's name that it has, title and all. */
  public boolean hasName(Phrase phrase) {
    return phrase.isPersonsName()
        && names.stream().anyMatch(name -> name.name().equals(phrase.name()));
  }

  /** Whether the phrase is another form of a person's name that it has. */
  public boolean hasNameLike(Phrase phrase) {
    return phrase.isPersonsName()
        && names.stream().anyMatch(name -> PersonNames.areAlike(name.name(), phrase.name()));
  }
}
