package dev.referent.pairwise.internal.features;

import static dev.referent.pairwise.internal.features.Feature.Group.*;
import static dev.referent.pairwise.internal.features.Feature.Use.*;

import dev.referent.languages.internal.LanguageFeature;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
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
          pair("synonyms", SEMANTIC, BOTH, SemanticRelations::synonyms).optional(),
          pair("antonyms", SEMANTIC, PAPER, SemanticRelations::antonyms).optional(),
          pair("hypernyms", SEMANTIC, BOTH, SemanticRelations::hypernyms).optional(),
          pair("shared-hypernym", SEMANTIC, PAPER, SemanticRelations::sharedHypernym).optional(),
          pair("text-before-head", SEMANTIC, PAPER, SemanticRelations::textBeforeHead),
          pair("both-speak", SEMANTIC, BOTH, SemanticRelations::bothSpeak),
          pair("apposition", APPOSITION, PAPER, Locations::apposition),
          pair("relative-pronoun", RELATIVE_PRONOUN, PAPER, Locations::relativePronoun),
          pair("same-sentence", DISTANCES, PAPER, Locations::sameSentence),
          pair("compatible-distance", DISTANCES, PAPER, Locations::cumulativeDistance),
          pair("anaphoricity", LEARNED, PAPER_ONLY, LearnedFeatures::anaphoricity),
          pair("modifier-names", LEARNED, PAPER_ONLY, LearnedFeatures::modifierNames),
          pair("aligned-modifiers", ALIGNED_MODIFIERS, PAPER, new AlignedModifiers()).optional(),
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
          pair("turn-cues", ADDED, DEFAULT, SpeechFeatures::turnCues).optional(),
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

  static final List<Feature> ALL =
      Stream.concat(
              GENERAL.stream(),
              Languages.all().stream()
                  .flatMap(language -> language.features().stream().map(own -> of(language, own))))
          .toList();

  private FeatureCatalog() {}

  public static List<String> names() {
    return ALL.stream().map(Feature::name).distinct().toList();
  }

  private static Feature pair(
      String name, Feature.Group group, Feature.Use use, PairFeature feature) {
    return new Feature(name, group, use, feature, null, language -> true);
  }

  private static Feature mention(String name, MentionFeature feature) {
    return new Feature(name, ADDED, DEFAULT_ONLY, null, feature, language -> true);
  }

  private static Feature of(LanguageProvider owner, LanguageFeature own) {
    if (own instanceof LanguageFeature.OfPair feature) {
      return new Feature(
          own.name(),
          ADDED,
          DEFAULT,
          (pair, values) -> feature.describe().accept(link(pair), values),
          null,
          owner::equals);
    }
    LanguageFeature.OfMention feature = (LanguageFeature.OfMention) own;
    return new Feature(
        own.name(),
        ADDED,
        DEFAULT_ONLY,
        null,
        (discourse, mention, values) ->
            feature
                .describe()
                .accept(new LanguageFeature.Placed(discourse.analysis(), mention.phrase()), values),
        owner::equals);
  }

  private static LanguageFeature.Link link(Pair pair) {
    Markable description = pair.entity().description();
    return new LanguageFeature.Link(
        pair.discourse().language(),
        pair.analysis(),
        pair.antecedent().phrase(),
        pair.anaphor().phrase(),
        description == null || description.index() == pair.antecedent().index()
            ? null
            : description.phrase());
  }
}
