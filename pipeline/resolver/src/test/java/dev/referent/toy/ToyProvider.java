package dev.referent.toy;

import dev.referent.core.EntityType;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.LanguageFeature;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.TextSample;
import dev.referent.languages.internal.rewriting.Grammar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** The door to an invented language, under a code that ISO 639 keeps for private use. */
public final class ToyProvider extends LanguageProvider {
  public ToyProvider() {
    super("qaa", List.of(new Scheme("folk", Map.of(EntityType.PERSON, List.of(Toy.PERSON)))));
  }

  @Override
  public OptionalDouble evidence(TextSample sample) {
    long own = sample.uses(Toy.PRONOUNS) + sample.uses(Set.copyOf(Toy.VERBS));
    return own == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) own);
  }

  @Override
  public Optional<Pronoun> pronoun(String words) {
    return Toy.pronoun(words);
  }

  @Override
  public Grammar grammar(Language language, Structure structure, Analysis analysis) {
    return new ToyGrammar(structure, analysis);
  }

  @Override
  public List<LanguageFeature> features() {
    return List.of(
        new LanguageFeature.OfPair(
            "same-vowel",
            (link, values) ->
                values.addIf(
                    Toy.vowel(link.antecedent().wording().extent())
                        == Toy.vowel(link.anaphor().wording().extent()),
                    "true")));
  }

  @Override
  public byte[] bundledAnalysis() {
    return Toy.MODEL.clone();
  }

  @Override
  public Language open(byte[] analysisModel) {
    return new Toy(code(), schemes());
  }
}
