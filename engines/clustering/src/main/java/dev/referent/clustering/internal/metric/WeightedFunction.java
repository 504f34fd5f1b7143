package dev.referent.clustering.internal.metric;

import dev.referent.chinese.internal.distance.Aliases;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.core.internal.analysis.Phrase;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One term of the default recipe's distance between two descriptions.
 *
 * @param weight chosen on dev. A model stores its own, so it predicts the same if this one changes.
 */
public record WeightedFunction(String name, double weight, ToDoubleFunction<PhrasePair> function) {
  public static final List<WeightedFunction> ALL =
      List.of(
          of(DistanceFunction.NOUN_PHRASE_MATCH, 0.5),
          of(DistanceFunction.HEAD_NOUN_MATCH, 0.25),
          of(DistanceFunction.SENTENCE_DISTANCE, 0.25),
          of(DistanceFunction.GENDER_AGREEMENT, 0.25),
          of(DistanceFunction.NUMBER_AGREEMENT, 0.5),
          of(DistanceFunction.SEMANTIC_AGREEMENT, 0.25),
          of(DistanceFunction.PROPER_NAME_AGREEMENT, 0.25),
          of(DistanceFunction.PRONOUN_AGREEMENT, 1),
          of(DistanceFunction.DEMONSTRATIVE_NOUN_PHRASE, 0.5),
          of(DistanceFunction.APPOSITIVE, 0.25),
          of(DistanceFunction.ABBREVIATION, 0.25),
          of(DistanceFunction.EDIT_DISTANCE, 1),
          new WeightedFunction(
              "other-words",
              1,
              pair ->
                  pair.earlier().wording().extent().equals(pair.later().wording().extent())
                      ? 0
                      : 1),
          new WeightedFunction("alias", 2, WeightedFunction::alias),
          new WeightedFunction("nesting", 2, pair -> pair.earlier().contains(pair.later()) ? 1 : 0),
          new WeightedFunction(
              "indefinite",
              1.5,
              pair -> pair.later().determiner() == Phrase.Determiner.INDEFINITE ? 1 : 0));

  public WeightedFunction weighing(double other) {
    return new WeightedFunction(name, other, function);
  }

  double of(PhrasePair pair) {
    return weight * function.applyAsDouble(pair);
  }

  private static WeightedFunction of(DistanceFunction function, double weight) {
    return new WeightedFunction(function.featureName(), weight, function::of);
  }

  private static double alias(PhrasePair pair) {
    return switch (Aliases.of(pair)) {
      case SAME_NAME, LISTED_ABBREVIATION, PART_OF_A_PERSONS_NAME, WITHOUT_ITS_SUFFIX, INITIALS ->
          -1;
      case SAME_DATE_IN_SHORT, VARIANT_SPELLING -> -0.5;
      case SHORTENED -> pair.bothNames() ? -0.5 : 0;
      case OTHER_TITLE -> 1;
      case NONE -> 0;
    };
  }
}
