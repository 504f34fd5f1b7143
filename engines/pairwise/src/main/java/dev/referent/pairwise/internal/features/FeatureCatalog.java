package dev.referent.pairwise.internal.features;

import static dev.referent.pairwise.internal.features.Feature.Group.*;
import static dev.referent.pairwise.internal.features.Feature.Use.*;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every feature, in the one list that training, ablation and {@code explain} work from.
 *
 * <p>Stored models name their features, so a released feature never changes: improve it under a new
 * name.
 */
public final class FeatureCatalog {
  private static final List<Feature> GENERAL =
      List.of(
          pair("mention-types", STRINGS, BOTH, TypeFeatures::mentionTypes),
          pair("head-match", STRINGS, BOTH, StringRelations::headMatch),
          pair("extent-match", STRINGS, BOTH, StringRelations::extentMatch),
          pair("substring", STRINGS, PAPER, StringRelations::substring),
          pair("modifiers-match", STRINGS, BOTH, StringRelations::modifiersMatch),
          pair("alias", STRINGS, BOTH, StringRelations::alias),
          pair("gender-match", SEMANTIC, BOTH, SemanticRelations::genderMatch),
          pair("number-match", SEMANTIC, BOTH, SemanticRelations::numberMatch),
          pair("synonyms", SEMANTIC, BOTH, SemanticRelations::synonyms).onlyFor("en"),
          pair("antonyms", SEMANTIC, PAPER, SemanticRelations::antonyms).onlyFor("en"),
          pair("hypernyms", SEMANTIC, BOTH, SemanticRelations::hypernyms).onlyFor("en"),
          pair("shared-hypernym", SEMANTIC, PAPER, SemanticRelations::sharedHypernym).onlyFor("en"),
          pair("both-speak", SEMANTIC, BOTH, SemanticRelations::bothSpeak),
          pair("apposition", APPOSITION, PAPER, Locations::apposition),
          pair("relative-pronoun", RELATIVE_PRONOUN, PAPER, Locations::relativePronoun),
          pair("same-sentence", DISTANCES, PAPER, Locations::sameSentence),
          pair("compatible-distance", DISTANCES, PAPER, Locations::cumulativeDistance),
          pair("anaphoricity", LEARNED, PAPER_ONLY, LearnedFeatures::anaphoricity),
          pair("modifier-names", LEARNED, PAPER_ONLY, LearnedFeatures::modifierNames),
          pair("aligned-modifiers", ALIGNED_MODIFIERS, PAPER, new AlignedModifiers()).onlyFor("en"),
          pair("last-words", MEMORIZATION, PAPER, StringRelations::lastWords),
          pair("entity-type-match", ENTITY_TYPES, PAPER, TypeFeatures::entityTypeMatch),
          pair("entity-type-pair", ENTITY_TYPES, PAPER, TypeFeatures::entityTypePair),
          pair("mention-type-words", ENTITY_TYPES, PAPER, TypeFeatures::mentionTypeWords),
          pair("forms", ADDED, DEFAULT, TypeFeatures::forms),
          pair("semantic-classes", ADDED, DEFAULT, TypeFeatures::semanticClasses),
          pair("distance", ADDED, DEFAULT, Locations::distance),
          pair("word-overlap", ADDED, DEFAULT, WordOverlap::words),
          pair("name-parts", ADDED, DEFAULT, WordOverlap::names),
          pair("similarity", ADDED, DEFAULT, WordOverlap::similarity),
          pair("nesting", ADDED, DEFAULT, SyntacticRelations::nesting),
          pair("syntax-path", ADDED, DEFAULT, SyntacticRelations::path),
          pair("parallel-roles", ADDED, DEFAULT, SyntacticRelations::parallelRoles),
          pair("speakers", ADDED, DEFAULT, SpeechFeatures::speakers),
          pair("turn-cues", ADDED, DEFAULT, SpeechFeatures::turnCues).onlyFor("en"),
          pair("quotations", ADDED, DEFAULT, SpeechFeatures::quotations),
          pair("quoted-speaker", ADDED, DEFAULT, SpeechFeatures::quotedSpeaker),
          pair("entity-salience", ADDED, DEFAULT_ONLY, EntityFeatures::salience),
          pair("entity-agreement", ADDED, DEFAULT_ONLY, EntityFeatures::agreement),
          pair("entity-words", ADDED, DEFAULT_ONLY, EntityFeatures::words),
          pair("same-word-before", ADDED, ON_REQUEST, new SameWordBefore()),
          mention("words", MentionFeatures::words),
          mention("context", MentionFeatures::context),
          mention("role", MentionFeatures::role),
          mention("attributes", MentionFeatures::attributes),
          mention("novelty", MentionFeatures::novelty),
          mention("confidence", MentionFeatures::confidence));

  private static final List<Feature> CHINESE =
      Stream.concat(
              Stream.of(DistanceFunction.values())
                  .map(
                      function ->
                          pair(
                              function.featureName(),
                              ADDED,
                              DEFAULT,
                              ChineseFeatures.of(function))),
              Stream.of(
                  pair("aliases", ADDED, DEFAULT, ChineseFeatures::aliases),
                  pair("constructions", ADDED, DEFAULT, ChineseFeatures::constructions),
                  pair("characters", ADDED, DEFAULT, ChineseFeatures::characters),
                  pair("listed-classes", ADDED, DEFAULT, ChineseFeatures::listedClasses),
                  mention("predicate", ChineseFeatures::predicate)))
          .map(feature -> feature.onlyFor(Chinese.CODE))
          .toList();

  static final List<Feature> ALL = Stream.concat(GENERAL.stream(), CHINESE.stream()).toList();

  private FeatureCatalog() {}

  public static List<String> names() {
    return ALL.stream().map(Feature::name).toList();
  }

  private static Feature pair(
      String name, Feature.Group group, Feature.Use use, PairFeature feature) {
    return new Feature(name, group, use, feature, null, "");
  }

  private static Feature mention(String name, MentionFeature feature) {
    return new Feature(name, ADDED, DEFAULT_ONLY, null, feature, "");
  }
}
