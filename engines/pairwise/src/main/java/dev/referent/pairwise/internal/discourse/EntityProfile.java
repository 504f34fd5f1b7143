package dev.referent.pairwise.internal.discourse;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.PersonNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bounded summary of the mentions that have been linked into one entity so far. */
public final class EntityProfile {
  private static final int MOST_REMEMBERED = 6;

  private final PersonNames names = new PersonNames();
  private final Markable first;
  private Markable latest;
  private @Nullable Markable description;
  private String selfOf = "";
  private int size;
  private int maleOverFemale;
  private final List<String> pronouns = new ArrayList<>(0);
  private final List<Markable> distinctPhrases = new ArrayList<>(0);

  public EntityProfile(Markable first) {
    this.first = first;
    latest = first;
    add(first);
  }

  public void add(Markable mention) {
    latest = mention;
    size++;
    names.add(mention.phrase());
    selfOf = selfOf.isEmpty() ? mention.selfOf() : selfOf;
    Gender gender = mention.phrase().agreement().gender();
    maleOverFemale += gender == Gender.MALE ? 1 : gender == Gender.FEMALE ? -1 : 0;
    if (mention.isPronoun()) {
      if (!pronouns.contains(mention.form())) {
        pronouns.add(mention.form());
      }
      return;
    }
    if (description == null || (mention.phrase().isName() && !description.phrase().isName())) {
      description = mention;
    }
    distinctPhrases.removeIf(
        known -> known.wording().headPhrase().equals(mention.wording().headPhrase()));
    if (distinctPhrases.size() == MOST_REMEMBERED) {
      distinctPhrases.remove(MOST_REMEMBERED / 2);
    }
    distinctPhrases.add(mention);
  }

  public Markable first() {
    return first;
  }

  public Markable latest() {
    return latest;
  }

  /** Whether the mention is one speaker's "I" and this entity holds another's. */
  public boolean isAnotherSpeaker(Markable mention) {
    return !selfOf.isEmpty() && !mention.selfOf().isEmpty() && !selfOf.equals(mention.selfOf());
  }

  public PersonNames names() {
    return names;
  }

  public int size() {
    return size;
  }

  /** The first name, else the first noun phrase; null while there are only pronouns. */
  public @Nullable Markable description() {
    return description;
  }

  /** The oldest and the newest of its names and noun phrases, one for each head phrase. */
  public List<Markable> distinctPhrases() {
    return distinctPhrases;
  }

  /** The base forms of its pronouns. */
  public List<String> pronouns() {
    return pronouns;
  }

  public Gender gender() {
    return maleOverFemale > 0 ? Gender.MALE : maleOverFemale < 0 ? Gender.FEMALE : Gender.UNKNOWN;
  }
}
