package dev.referent.pairwise.internal.features;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.Aliases;
import dev.referent.chinese.internal.distance.Constructions;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;

/** What Chinese adds: Wang and Ngai's functions, aliases, constructions and shared characters. */
final class ChineseFeatures {
  private static final int STEPS = 5;

  private ChineseFeatures() {}

  /** The function's value in fifths. Zero says nothing, except that no edit is needed. */
  static PairFeature of(DistanceFunction function) {
    return (pair, values) -> {
      int fifths = (int) Math.round(STEPS * function.of(phrases(pair)));
      if (fifths != 0) {
        values.add("fifths", fifths);
      }
    };
  }

  static void aliases(Pair pair, Features values) {
    Aliases.Relation relation = Aliases.of(phrases(pair));
    if (relation != Aliases.Relation.NONE) {
      values.add(relation.name());
    }
    Markable description = pair.entity().description();
    if (description != null && description.index() != pair.antecedent().index()) {
      Aliases.Relation toEntity = Aliases.of(phrases(pair, description));
      values.addIf(
          toEntity.compareTo(Aliases.Relation.VARIANT_SPELLING) <= 0, "of the entity's name");
    }
  }

  static void constructions(Pair pair, Features values) {
    Constructions.Tie tie = Constructions.of(phrases(pair));
    if (tie != Constructions.Tie.NONE) {
      values.add(tie.name());
      values.add(
          tie.name(),
          pair.antecedent().head().relation().equals("nsubj") ? "of a subject" : "of no subject");
    }
  }

  /** Characters carry meaning, so 该校 is like 北京大学 and 学校 in a way that words do not show. */
  static void characters(Pair pair, Features values) {
    if (pair.hasPronoun()) {
      return;
    }
    String earlier = pair.antecedent().wording().extent();
    String later = pair.anaphor().wording().extent();
    if (earlier.equals(later) || earlier.isEmpty() || later.isEmpty()) {
      return;
    }
    String determiner = pair.anaphor().phrase().determiner().name();
    if (earlier.endsWith(later) || later.endsWith(earlier)) {
      values.add(
          earlier.length() > later.length() ? "ends the antecedent" : "ends in the antecedent",
          pair.antecedent().type(),
          pair.anaphor().type());
    } else if (earlier.contains(later) || later.contains(earlier)) {
      values.add(
          earlier.length() > later.length() ? "within the antecedent" : "around the antecedent");
    } else if (earlier.charAt(earlier.length() - 1) == later.charAt(later.length() - 1)) {
      values.add("same last character", determiner);
    }
    values.addIf(earlier.charAt(0) == later.charAt(0), "same first character");
  }

  static void listedClasses(Pair pair, Features values) {
    Phrase later = pair.anaphor().phrase();
    String earlier = pair.antecedent().phrase().listedType();
    values.add(earlier, later.isPronoun() ? pair.anaphor().form() : later.listedType());
    if (later.determiner() == Phrase.Determiner.DEMONSTRATIVE) {
      values.add(
          "demonstrative",
          earlier.equals(later.listedType()) ? "of the same class" : "of another class");
    }
  }

  static void predicate(Discourse discourse, Markable mention, Features values) {
    values.addIf(Constructions.copulaBefore(discourse.analysis(), mention.phrase()) >= 0, "true");
  }

  private static PhrasePair phrases(Pair pair) {
    return phrases(pair, pair.antecedent());
  }

  private static PhrasePair phrases(Pair pair, Markable earlier) {
    return new PhrasePair(
        pair.analysis(),
        ((Chinese) pair.discourse().language()).gazetteer(),
        earlier.phrase(),
        pair.anaphor().phrase());
  }
}
