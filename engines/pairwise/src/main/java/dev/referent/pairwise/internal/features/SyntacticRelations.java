package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Pair;

/** How the parse connects two mentions: apposition, predication, binding and parallel roles. */
final class SyntacticRelations {
  private static final int WIDEST_GAP = 3;

  private SyntacticRelations() {}

  static void nesting(Pair pair, Features values) {
    Phrase earlier = pair.antecedent().phrase();
    Phrase later = pair.anaphor().phrase();
    int gap = later.first() - earlier.last() - 1;
    if (earlier.contains(later)) {
      values.add(earlier.head() == later.head() ? "inside, same head" : "inside");
      values.add("inside, after", pair.analysis().lower(later.first() - 1));
    } else if (gap == 0) {
      values.add(pair.inSameSentence() ? "adjacent" : "adjacent sentences");
    } else if (gap > 0 && gap <= WIDEST_GAP) {
      values.add("gap", gap);
      values.add(
          gap == 1 ? "only between" : "first between", pair.analysis().lower(earlier.last() + 1));
    }
  }

  static void path(Pair pair, Features values) {
    if (!pair.inSameSentence()) {
      // "This" and "it" often take up the whole sentence before.
      if (pair.anaphor().isPronoun() && pair.antecedent().head().parent() < 0) {
        values.addRounded(
            "a main clause, sentences back",
            Math.abs(pair.anaphor().sentence() - pair.antecedent().sentence()),
            2);
      }
      return;
    }
    Analysis analysis = pair.analysis();
    Token earlier = pair.antecedent().head();
    Token later = pair.anaphor().head();
    int earlierHead = pair.antecedent().phrase().head();
    int laterHead = pair.anaphor().phrase().head();
    if (later.parent() == earlierHead) {
      values.add("depends on the antecedent as", later.relation(), earlier.tag().substring(0, 1));
    } else if (earlier.parent() == laterHead) {
      values.add("governs the antecedent as", earlier.relation());
      values.add("governs, after", analysis.tag(pair.anaphor().phrase().first() - 1));
    } else if (earlier.parent() == later.parent() && earlier.parent() >= 0) {
      values.add("same governor", pair.anaphor().pronoun().use().name());
      values.add("sisters", earlier.relation(), later.relation());
    } else if (earlier.parent() >= 0 && dominates(analysis.token(earlier.parent()), laterHead)) {
      int branch = laterHead;
      int depth = 0;
      for (; branch >= 0 && analysis.token(branch).parent() != earlier.parent(); depth++) {
        branch = analysis.token(branch).parent();
      }
      values.add(
          "commands", earlier.relation(), branch < 0 ? "" : analysis.token(branch).relation());
      values.addRounded("commands at depth", depth, 4);
    }
  }

  static void parallelRoles(Pair pair, Features values) {
    Token earlier = pair.antecedent().head();
    Token later = pair.anaphor().head();
    values.addIf(earlier.relation().equals(later.relation()), "same role");
    Phrase earlierPhrase = pair.antecedent().phrase();
    Phrase laterPhrase = pair.anaphor().phrase();
    values.addIf(
        pair.analysis()
            .lower(earlierPhrase.first() - 1)
            .equals(pair.analysis().lower(laterPhrase.first() - 1)),
        "same word before");
    values.addIf(
        pair.analysis()
            .lower(earlierPhrase.last() + 1)
            .equals(pair.analysis().lower(laterPhrase.last() + 1)),
        "same word after");
    if (earlier.parent() >= 0 && later.parent() >= 0 && earlier.parent() != later.parent()) {
      values.addIf(
          pair.analysis().lower(earlier.parent()).equals(pair.analysis().lower(later.parent())),
          "same governing word");
    }
  }

  private static boolean dominates(Token above, int token) {
    return above.subtreeFirst() <= token && token <= above.subtreeLast();
  }
}
