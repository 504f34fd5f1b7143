package dev.referent.clustering.internal.metric;

/**
 * The other ways to read what the paper leaves open. The recipe takes none of them, and {@code
 * ablate} tries each, so that the choice can be checked on any corpus.
 */
public enum Reading {
  DICTIONARY_WORDS("Words by ICU's dictionary, and no names"),
  EVERY_PHRASE("Phrases of any class are mentions"),
  DIAMETER("A cluster's width is its diameter"),
  MEAN_DISTANCE("A cluster's width is its mean distance"),
  NO_EDITS_FOR_PRONOUNS("No edit distance for any pronoun"),
  NO_EDITS_FOR_THIRD_PERSONS("No edit distance from 他 to a noun"),
  TENTHS_FOR_PRONOUNS("A near pronoun pays tenths too"),
  WHOLE_SENTENCES("No sentence ends at a comma"),
  CLASS_OF_THE_HEAD("A phrase has its head noun's class"),
  UNKNOWN_AGREES("An unknown class agrees with any"),
  STRICT_GENDER("The gender \"either\" agrees only with itself"),
  STRICT_NUMBER("The number \"either\" agrees only with itself"),
  WHOLE_NAME_AS_HEAD("A person's whole name is the head"),
  NAMES_BY_WORDS("Any shared word reconciles two names"),
  EITHER_DEMONSTRATIVE("Either phrase may be the demonstrative"),
  ANY_SUBSEQUENCE("Any subsequence is an abbreviation");

  private final String title;

  Reading(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
