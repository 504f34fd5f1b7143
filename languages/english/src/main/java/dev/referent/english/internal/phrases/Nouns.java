package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Token;
import dev.referent.english.internal.lexicon.Concept;
import dev.referent.english.internal.lexicon.WordNet;
import dev.referent.languages.internal.Words;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks common nouns up in WordNet. */
final class Nouns {
  // WordNet files kinship terms and ranks under "relative" and "aristocrat", with no gender.
  private static final Set<String> MALE =
      Words.of(
          "father dad daddy papa son brother uncle nephew husband grandfather grandson king prince duke lord emperor sir gentleman lad fellow chap guy master widower monk actor waiter landlord bridegroom squire");
  private static final Set<String> FEMALE =
      Words.of(
          "mother mom mum mommy mamma mama daughter sister aunt niece wife grandmother grandma granddaughter queen princess duchess countess empress madam ma'am miss lady maid mistress widow nun actress waitress landlady bride hostess governess heroine");
  private static final List<Map.Entry<Concept, String>> TYPES_IN_ORDER =
      List.of(
          Map.entry(Concept.POLITICAL_UNIT, Denotation.POLITICAL),
          Map.entry(Concept.LOCATION, "location"),
          Map.entry(Concept.ORGANIZATION, Denotation.ORGANIZATION),
          Map.entry(Concept.WEAPON, "weapon"),
          Map.entry(Concept.VEHICLE, "vehicle"),
          Map.entry(Concept.INDUSTRIAL_PLANT, "facility"),
          Map.entry(Concept.FACILITY, "facility"));
  private static final Set<String> UNMARKED_PLURALS = Set.of("people", "police", "cattle", "folk");
  private static final Set<String> SAME_IN_BOTH_NUMBERS =
      Set.of("sheep", "deer", "fish", "species", "series", "means", "aircraft", "offspring");

  private Nouns() {}

  static String lemma(WordNet wordNet, Token token) {
    String tag = token.tag();
    WordNet.Part part =
        tag.equals("NNS") || tag.equals("NNPS")
            ? WordNet.Part.NOUN
            : tag.startsWith("VB") && !tag.equals("VB") ? WordNet.Part.VERB : null;
    String lemma = part == null ? null : wordNet.uninflected(part, token.lower());
    return lemma == null ? token.lower() : lemma;
  }

  /** Whether the word is an inflected verb, and no form of a noun. */
  static boolean isOnlyVerb(WordNet wordNet, String word) {
    return wordNet.uninflected(WordNet.Part.VERB, word) != null
        && wordNet.broadClass(WordNet.Part.NOUN, word) < 0;
  }

  static Denotation denotation(WordNet wordNet, String lemma) {
    Set<Concept> concepts = wordNet.concepts(lemma);
    if (MALE.contains(lemma) || concepts.contains(Concept.MALE)) {
      return Denotation.person(Gender.MALE);
    }
    if (FEMALE.contains(lemma) || concepts.contains(Concept.FEMALE)) {
      return Denotation.person(Gender.FEMALE);
    }
    if (concepts.contains(Concept.PERSON) || lemma.equals("people")) {
      return Denotation.person(Gender.UNKNOWN);
    }
    String type =
        TYPES_IN_ORDER.stream()
            .filter(entry -> concepts.contains(entry.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("");
    boolean neuter =
        concepts.contains(Concept.ARTIFACT)
            || concepts.contains(Concept.LOCATION)
            || concepts.contains(Concept.GROUP);
    return neuter ? Denotation.thing(type) : Denotation.UNKNOWN;
  }

  /** WordNet's lemmas are the list of singulars, and their inflections the list of plurals. */
  static GrammaticalNumber number(WordNet wordNet, Token noun) {
    String word = noun.lower();
    if (UNMARKED_PLURALS.contains(word) || SAME_IN_BOTH_NUMBERS.contains(word)) {
      return UNMARKED_PLURALS.contains(word) ? GrammaticalNumber.PLURAL : GrammaticalNumber.UNKNOWN;
    }
    boolean singular = wordNet.hasLemma(WordNet.Part.NOUN, word);
    boolean plural = wordNet.uninflected(WordNet.Part.NOUN, word) != null;
    if (singular != plural) {
      return singular ? GrammaticalNumber.SINGULAR : GrammaticalNumber.PLURAL;
    }
    // WordNet lists "men" and "years" as lemmas too, so the tag decides for a word on both lists.
    return plural && noun.tag().equals("NNS")
        ? GrammaticalNumber.PLURAL
        : GrammaticalNumber.UNKNOWN;
  }
}
