package dev.referent.chinese.internal;

import static dev.referent.core.EntityType.ABSTRACT;
import static dev.referent.core.EntityType.OBJECT;
import static dev.referent.core.EntityType.ORGANIZATION;
import static dev.referent.core.EntityType.PERSON;
import static dev.referent.core.EntityType.PLACE;
import static dev.referent.core.EntityType.TIME;

import dev.referent.chinese.internal.lexicon.PronounForm;
import dev.referent.chinese.internal.rewriting.ChineseGrammar;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.languages.internal.LanguageFeature;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.TextSample;
import dev.referent.languages.internal.rewriting.Grammar;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The door to Chinese. */
public final class ChineseProvider extends LanguageProvider {
  private static final List<Scheme> SCHEMES =
      List.of(
          new Scheme("general", Map.of()),
          new Scheme(
              Chinese.WANG_NGAI,
              Map.of(
                  PERSON, List.of("PER"),
                  ORGANIZATION, List.of("ORG"),
                  PLACE, List.of("LOC", "GPE", "FAC"),
                  OBJECT, List.of("VEH", "WEA"),
                  TIME, List.of("DATE"),
                  ABSTRACT, List.of("MONEY"))));

  public ChineseProvider() {
    super(Chinese.CODE, SCHEMES);
  }

  /** Two characters make about one word, and half of the words may be borrowed names. */
  @Override
  public OptionalDouble evidence(TextSample sample) {
    int han = sample.letters(UnicodeScript.HAN);
    int kana = sample.letters(UnicodeScript.HIRAGANA) + sample.letters(UnicodeScript.KATAKANA);
    int others = sample.letters() - han - kana - sample.letters(UnicodeScript.LATIN);
    boolean japanese = 10 * kana > han;
    return han > 2 * sample.latinWords() + others && !japanese
        ? OptionalDouble.of(han / 4.0)
        : OptionalDouble.empty();
  }

  @Override
  public Optional<Pronoun> pronoun(String words) {
    return Optional.of(bundled().plain(words))
        .filter(PronounForm::isBare)
        .map(PronounForm::of)
        .map(PronounForm::grammar);
  }

  @Override
  public List<LanguageFeature> features() {
    return ChineseFeatures.all();
  }

  @Override
  public Grammar grammar(Language language, Structure structure, Analysis analysis) {
    return new ChineseGrammar(language, structure, analysis);
  }

  @Override
  public Language open(byte[] analysisModel) {
    return new Chinese(
        this, AnalysisModel.fromBytes(analysisModel), ModelFile.checksum(analysisModel), false);
  }
}
