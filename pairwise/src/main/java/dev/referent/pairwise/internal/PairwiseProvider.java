package dev.referent.pairwise.internal;

import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.english.internal.English;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.paper.PaperLinker;
import dev.referent.pairwise.internal.ranking.RankingLinker;
import java.nio.BufferUnderflowException;
import java.util.List;

/** Loads and trains the pairwise engine's models. */
public final class PairwiseProvider implements EngineProvider {
  static final String NAME = "pairwise";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return language.equals("en") ? List.of("gum", "ontonotes", "litbank") : List.of();
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return ModelFile.readResource(PairwiseProvider.class, language + "-" + scheme + ".model");
  }

  @Override
  public Engine load(ModelFile model) {
    Provenance provenance = model.provenance();
    if (!provenance.language().equals("en")) {
      throw model.problem(
          "the model is for the language "
              + provenance.language()
              + ", which this Referent lacks; upgrade Referent");
    }
    try {
      PairwisePayload payload = PairwisePayload.of(model);
      English english =
          payload.analysis().length == 0 ? English.bundled() : new English(payload.analysis());
      if (english.checksum() != payload.analysisChecksum()) {
        throw model.problem(
            "the model was trained with another analysis model than this Referent bundles");
      }
      BinaryReader in = new BinaryReader(payload.linker());
      FeatureSet features = FeatureSet.of(model);
      return new PairwiseEngine(
          provenance,
          english,
          provenance.recipe().equals(Provenance.PAPER_RECIPE)
              ? PaperLinker.read(in, english, features)
              : RankingLinker.read(in, english, features));
    } catch (BufferUnderflowException e) {
      throw model.problem("the content is not that of a pairwise model");
    }
  }

  @Override
  public Trainer trainer() {
    return new PairwiseTrainer(() -> English.bundledModel().payload());
  }
}
