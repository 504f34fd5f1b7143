package dev.referent.pairwise.internal.features;

import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;

/** Mention types and entity types: the paper's sections 3.1 and 3.8, and learned counterparts. */
final class TypeFeatures {
  private TypeFeatures() {}

  static void mentionTypes(Pair pair, Features values) {
    values.add(pair.antecedent().type(), pair.anaphor().type());
  }

  static void entityTypeMatch(Pair pair, Features values) {
    String earlier = pair.antecedent().phrase().listedType();
    String later = pair.anaphor().phrase().listedType();
    values.add(
        earlier.isEmpty() || later.isEmpty() ? "UNKNOWN" : earlier.equals(later) ? "YES" : "NO");
  }

  static void entityTypePair(Pair pair, Features values) {
    values.add(
        wordIfPronoun(pair.antecedent(), pair.antecedent().phrase().listedType()),
        wordIfPronoun(pair.anaphor(), pair.anaphor().phrase().listedType()));
  }

  static void mentionTypeWords(Pair pair, Features values) {
    values.add(
        wordIfPronoun(pair.antecedent(), pair.antecedent().type()),
        wordIfPronoun(pair.anaphor(), pair.anaphor().type()));
  }

  static void forms(Pair pair, Features values) {
    if (pair.hasPronoun()) {
      values.add(pair.antecedent().form(), pair.anaphor().form());
    } else {
      values.add(
          pair.antecedent().phrase().determiner().name(),
          pair.anaphor().phrase().determiner().name());
    }
  }

  static void semanticClasses(Pair pair, Features values) {
    values.add(
        pair.antecedent().head().semanticClass(),
        pair.anaphor().isPronoun() ? pair.anaphor().form() : pair.anaphor().head().semanticClass());
  }

  private static String wordIfPronoun(Markable mention, String type) {
    return mention.isPronoun() ? mention.wording().headWord() : type;
  }
}
