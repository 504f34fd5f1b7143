package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** The paper's string relations (Table 1) and memorization (section 3.7). */
final class StringRelations {
  private StringRelations() {}

  static void headMatch(Pair pair, Features values) {
    values.addIf(
        pair.antecedent().wording().headPhrase().equals(pair.anaphor().wording().headPhrase()),
        "true");
  }

  static void extentMatch(Pair pair, Features values) {
    values.addIf(
        pair.antecedent().wording().extent().equals(pair.anaphor().wording().extent()), "true");
  }

  static void substring(Pair pair, Features values) {
    String earlier = pair.antecedent().wording().headPhrase();
    String later = pair.anaphor().wording().headPhrase();
    values.addIf(earlier.contains(later) || later.contains(earlier), "true");
  }

  static void modifiersMatch(Pair pair, Features values) {
    Wording earlier = pair.antecedent().wording();
    Wording later = pair.anaphor().wording();
    values.addIf(modifierRecurs(earlier, later) || modifierRecurs(later, earlier), "true");
  }

  static void alias(Pair pair, Features values) {
    Phrase earlier = pair.antecedent().phrase();
    Phrase later = pair.anaphor().phrase();
    values.addIf(
        abbreviates(earlier, later)
            || abbreviates(later, earlier)
            || (earlier.isName() && earlier.name().lastName().equals(later.name().lastName())),
        "true");
  }

  static void lastWords(Pair pair, Features values) {
    values.add(pair.antecedent().wording().headWord(), pair.anaphor().wording().headWord());
  }

  static boolean abbreviates(Phrase shorter, Phrase longer) {
    return !shorter.isPronoun()
        && !longer.name().acronym().isEmpty()
        && longer.name().acronym().equals(shorter.wording().headPhrase().replace(".", ""));
  }

  private static boolean modifierRecurs(Wording from, Wording in) {
    for (int i = 0; i < from.modifiers().size(); i++) {
      String modifier = from.modifiers().get(i);
      if (modifier.equals(in.headPhrase()) || in.modifiers().contains(modifier)) {
        return true;
      }
    }
    return false;
  }
}
