package dev.referent.pairwise.internal;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import dev.referent.core.internal.model.Provenance;
import dev.referent.languages.internal.Languages;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.paper.PaperLinker;
import dev.referent.pairwise.internal.ranking.RankingLinker;
import java.nio.BufferUnderflowException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Loads and trains the pairwise engine's models. */
public final class PairwiseProvider implements EngineProvider {
  static final String NAME = "pairwise";
  static final int FEATURE_SET = 1;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return Languages.schemes(language).stream()
        .filter(
            scheme ->
                PairwiseProvider.class.getResource(language + "-" + scheme + ".model") != null)
        .toList();
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return ModelFile.readResource(PairwiseProvider.class, language + "-" + scheme + ".model");
  }

  @Override
  public Optional<Supplier<Engine>> bundledPaperSystem(String language, String scheme) {
    String name = language + "-" + scheme + "-paper.model";
    return Optional.ofNullable(PairwiseProvider.class.getResource(name))
        .map(found -> () -> load(ModelFile.readResource(PairwiseProvider.class, name)));
  }

  @Override
  public PairwiseEngine load(ModelFile model) {
    Provenance provenance = model.provenance();
    try {
      Payload payload = Payload.of(model, FEATURE_SET);
      Language language = Languages.of(model, payload.analysis());
      BinaryReader in = new BinaryReader(payload.body());
      FeatureSet features = FeatureSet.of(model);
      return new PairwiseEngine(
          provenance,
          language,
          provenance.recipe().equals(Provenance.PAPER_RECIPE)
              ? PaperLinker.read(in, language, features)
              : RankingLinker.read(in, language, features));
    } catch (BufferUnderflowException e) {
      throw model.problem("the content is not that of a pairwise model");
    }
  }

  @Override
  public Trainer trainer() {
    return new PairwiseTrainer();
  }
}
