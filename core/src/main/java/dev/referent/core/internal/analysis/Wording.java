package dev.referent.core.internal.analysis;

import java.util.List;

/**
 * A phrase's words in lower case, without a closing possessive mark.
 *
 * @param throughHead the words from the start to the end of the head phrase
 * @param headWord the last word of the head phrase
 * @param headLemma that word in the singular
 * @param modifiers the nouns and adjectives before the head phrase
 * @param contentWords the lemmas of all nouns, adjectives, verbs and numbers
 * @param nameWords the words of all names within the phrase
 */
public record Wording(
    String extent,
    String throughHead,
    String headPhrase,
    String headWord,
    String headLemma,
    List<String> modifiers,
    List<String> contentWords,
    List<String> nameWords,
    List<String> numbers) {}
