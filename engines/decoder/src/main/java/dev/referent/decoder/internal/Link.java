package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.function.Predicate;

/** A link that a constraint is asked about: from the anaphor to an antecedent in an entity. */
record Link(Analysis analysis, Phrase anaphor, Phrase antecedent, EntityState<?> entity) {
  /** Whether the two are in one sentence, or in neighbouring ones. */
  boolean isAdjacent() {
    return analysis.token(antecedent.head()).sentence()
        >= analysis.token(anaphor.head()).sentence() - 1;
  }

  /** Of the names that the entity has as a person. */
  boolean anyName(Predicate<Phrase> test) {
    return entity.names.stream().anyMatch(test);
  }
}
