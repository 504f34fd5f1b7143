package dev.referent.english.internal;

import static dev.referent.core.EntityType.ABSTRACT;
import static dev.referent.core.EntityType.OBJECT;
import static dev.referent.core.EntityType.ORGANIZATION;
import static dev.referent.core.EntityType.PERSON;
import static dev.referent.core.EntityType.PLACE;
import static dev.referent.core.EntityType.TIME;

import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.english.internal.phrases.Pronouns;
import dev.referent.english.internal.rewriting.EnglishGrammar;
import dev.referent.english.internal.text.Detection;
import dev.referent.english.internal.text.Segmenter;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.TextSample;
import dev.referent.languages.internal.rewriting.Grammar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** The door to English. */
public final class EnglishProvider extends LanguageProvider {
  private static final List<Scheme> SCHEMES =
      List.of(
          new Scheme("gum", Map.of(OBJECT, List.of("animal", "plant", "substance"))),
          new Scheme("ontonotes", Map.of(TIME, List.of("DATE"), ABSTRACT, List.of("MONEY"))),
          // LitBank's labels are those of ACE, which adds weapons.
          new Scheme(
              "litbank",
              Map.of(
                  PERSON, List.of("PER"),
                  ORGANIZATION, List.of("ORG"),
                  PLACE, List.of("LOC", "GPE", "FAC"),
                  OBJECT, List.of("VEH", "WEA"))));

  public EnglishProvider() {
    super("en", SCHEMES);
  }

  @Override
  public OptionalDouble evidence(TextSample sample) {
    return Detection.evidence(sample);
  }

  @Override
  public boolean isFallback() {
    return true;
  }

  @Override
  public Document segment(Structure structure) {
    return Segmenter.segment(structure);
  }

  @Override
  public Optional<Pronoun> pronoun(String words) {
    return Pronouns.typed(words);
  }

  @Override
  public Set<String> optionalFeatures() {
    return Set.of(
        "synonyms", "antonyms", "hypernyms", "shared-hypernym", "aligned-modifiers", "turn-cues");
  }

  @Override
  public Grammar grammar(Language language, Structure structure, Analysis analysis) {
    return new EnglishGrammar(language, structure, analysis);
  }

  @Override
  public Language open(byte[] analysisModel) {
    return new English(
        this, AnalysisModel.fromBytes(analysisModel), ModelFile.checksum(analysisModel));
  }
}
