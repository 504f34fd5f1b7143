package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Senses;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.EnumSet;
import java.util.Set;

/** How modifiers that share a hypernym relate to each other (the paper's section 3.6). */
final class AlignedModifiers implements PairFeature {
  private enum Relation {
    MATCH,
    SUBSTRING,
    SYNONYMS,
    HYPERNYMS,
    ANTONYMS,
    MISMATCH
  }

  @Override
  public void describe(Pair pair, Features values) {
    Language language = pair.discourse().language();
    Set<Relation> found = EnumSet.noneOf(Relation.class);
    for (String earlier : pair.antecedent().wording().modifiers()) {
      for (String later : pair.anaphor().wording().modifiers()) {
        Senses earlierSenses = language.senses(earlier);
        Senses laterSenses = language.senses(later);
        if (earlierSenses.sharesHypernymWith(laterSenses)) {
          found.add(
              earlier.equals(later)
                  ? Relation.MATCH
                  : earlier.contains(later) || later.contains(earlier)
                      ? Relation.SUBSTRING
                      : relation(earlierSenses, laterSenses));
        }
      }
    }
    found.forEach(relation -> values.add(relation.name()));
  }

  private static Relation relation(Senses a, Senses b) {
    if (a.isSynonymOf(b)) {
      return Relation.SYNONYMS;
    }
    if (a.isHypernymOf(b) || b.isHypernymOf(a)) {
      return Relation.HYPERNYMS;
    }
    return a.isAntonymOf(b) ? Relation.ANTONYMS : Relation.MISMATCH;
  }
}
