package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Senses;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.function.BiPredicate;

/** The paper's semantic features (section 3.3). */
final class SemanticRelations {
  private SemanticRelations() {}

  static void genderMatch(Pair pair, Features values) {
    values.add(
        pair.antecedent()
            .phrase()
            .agreement()
            .genderMatch(pair.anaphor().phrase().agreement())
            .name());
  }

  static void numberMatch(Pair pair, Features values) {
    Agreement.Match match =
        pair.antecedent().phrase().agreement().numberMatch(pair.anaphor().phrase().agreement());
    boolean sameSpelling =
        match == Agreement.Match.UNKNOWN
            && pair.antecedent().wording().extent().equals(pair.anaphor().wording().extent());
    values.add((sameSpelling ? Agreement.Match.YES : match).name());
  }

  static void synonyms(Pair pair, Features values) {
    values.addIf(related(pair, Senses::isSynonymOf), "true");
  }

  static void antonyms(Pair pair, Features values) {
    values.addIf(related(pair, Senses::isAntonymOf), "true");
  }

  static void hypernyms(Pair pair, Features values) {
    values.addIf(
        related(
            pair, (earlier, later) -> earlier.isHypernymOf(later) || later.isHypernymOf(earlier)),
        "true");
  }

  static void sharedHypernym(Pair pair, Features values) {
    values.addIf(related(pair, Senses::sharesHypernymWith), "true");
  }

  /** The section's Modifiers Match, which unlike Table 1's compares all the text before a head. */
  static void textBeforeHead(Pair pair, Features values) {
    Wording earlier = pair.antecedent().wording();
    Wording later = pair.anaphor().wording();
    String beforeEarlier = beforeHead(earlier);
    String beforeLater = beforeHead(later);
    values.addIf(
        (!beforeEarlier.isEmpty() && beforeEarlier.equals(beforeLater))
            || beforeEarlier.equals(later.headPhrase())
            || beforeLater.equals(earlier.headPhrase()),
        "true");
  }

  static void bothSpeak(Pair pair, Features values) {
    values.addIf(pair.antecedent().phrase().speaks() && pair.anaphor().phrase().speaks(), "true");
  }

  private static String beforeHead(Wording wording) {
    int length = wording.throughHead().length() - wording.headPhrase().length() - " ".length();
    return length > 0 ? wording.throughHead().substring(0, length) : "";
  }

  private static boolean related(Pair pair, BiPredicate<Senses, Senses> relation) {
    return !pair.hasPronoun()
        && relation.test(
            pair.discourse().headSenses(pair.antecedent()),
            pair.discourse().headSenses(pair.anaphor()));
  }
}
