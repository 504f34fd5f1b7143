package dev.referent.chinese.internal;

import dev.referent.chinese.internal.distance.Aliases;
import dev.referent.chinese.internal.distance.Constructions;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.LanguageFeature;
import dev.referent.languages.internal.LanguageFeature.Link;
import dev.referent.languages.internal.LanguageFeature.OfMention;
import dev.referent.languages.internal.LanguageFeature.OfPair;
import dev.referent.languages.internal.LanguageFeature.Placed;
import dev.referent.learning.internal.Features;
import java.util.List;
import java.util.stream.Stream;

/** What Chinese adds: Wang and Ngai's functions, aliases, constructions and shared characters. */
final class ChineseFeatures {
  private static final int STEPS = 5;

  private ChineseFeatures() {}

  static List<LanguageFeature> all() {
    return Stream.concat(
            Stream.of(DistanceFunction.values()).map(ChineseFeatures::of),
            Stream.of(
                new OfPair("aliases", ChineseFeatures::aliases),
                new OfPair("constructions", ChineseFeatures::constructions),
                new OfPair("characters", ChineseFeatures::characters),
                new OfPair("listed-classes", ChineseFeatures::listedClasses),
                new OfMention("predicate", ChineseFeatures::predicate)))
        .toList();
  }

  /** The function's value in fifths. Zero says nothing, except that no edit is needed. */
  private static LanguageFeature of(DistanceFunction function) {
    return new OfPair(
        function.featureName(),
        (link, values) -> {
          int fifths = (int) Math.round(STEPS * function.of(phrases(link, link.antecedent())));
          if (fifths != 0) {
            values.add("fifths", fifths);
          }
        });
  }

  private static void aliases(Link link, Features values) {
    Aliases.Relation relation = Aliases.of(phrases(link, link.antecedent()));
    values.addIf(relation != Aliases.Relation.NONE, relation.name());
    Phrase description = link.description();
    if (description != null) {
      Aliases.Relation toEntity = Aliases.of(phrases(link, description));
      values.addIf(
          toEntity.compareTo(Aliases.Relation.VARIANT_SPELLING) <= 0, "of the entity's name");
    }
  }

  private static void constructions(Link link, Features values) {
    Constructions.Tie tie = Constructions.of(phrases(link, link.antecedent()));
    if (tie != Constructions.Tie.NONE) {
      boolean subject = link.analysis().token(link.antecedent().head()).relation().equals("nsubj");
      values.add(tie.name());
      values.add(tie.name(), subject ? "of a subject" : "of no subject");
    }
  }

  /** Characters carry meaning, so 该校 is like 北京大学 and 学校 in a way that words do not show. */
  private static void characters(Link link, Features values) {
    if (link.antecedent().isPronoun() || link.anaphor().isPronoun()) {
      return;
    }
    String earlier = link.antecedent().wording().extent();
    String later = link.anaphor().wording().extent();
    if (earlier.equals(later) || earlier.isEmpty() || later.isEmpty()) {
      return;
    }
    if (earlier.endsWith(later) || later.endsWith(earlier)) {
      values.add(
          earlier.length() > later.length() ? "ends the antecedent" : "ends in the antecedent",
          link.antecedent().kind().name(),
          link.anaphor().kind().name());
    } else if (earlier.contains(later) || later.contains(earlier)) {
      values.add(
          earlier.length() > later.length() ? "within the antecedent" : "around the antecedent");
    } else if (earlier.charAt(earlier.length() - 1) == later.charAt(later.length() - 1)) {
      values.add("same last character", link.anaphor().determiner().name());
    }
    values.addIf(earlier.charAt(0) == later.charAt(0), "same first character");
  }

  private static void listedClasses(Link link, Features values) {
    Phrase later = link.anaphor();
    String earlier = link.antecedent().listedType();
    String form = later.pronoun().base().isEmpty() ? later.kind().name() : later.pronoun().base();
    values.add(earlier, later.isPronoun() ? form : later.listedType());
    if (later.determiner() == Phrase.Determiner.DEMONSTRATIVE) {
      values.add(
          "demonstrative",
          earlier.equals(later.listedType()) ? "of the same class" : "of another class");
    }
  }

  private static void predicate(Placed mention, Features values) {
    values.addIf(Constructions.copulaBefore(mention.analysis(), mention.phrase()) >= 0, "true");
  }

  private static PhrasePair phrases(Link link, Phrase earlier) {
    return new PhrasePair(
        link.analysis(), ((Chinese) link.language()).gazetteer(), earlier, link.anaphor());
  }
}
