package dev.referent.pairwise.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.english.internal.English;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureCatalog;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.paper.PaperRecipe;
import dev.referent.pairwise.internal.ranking.RankingRecipe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Checks a training job, runs its recipe, and records where the model came from. */
record PairwiseTrainer(Supplier<byte[]> analysisModel) implements Trainer {
  @Override
  public List<String> featureNames() {
    return FeatureCatalog.names();
  }

  @Override
  public ModelFile train(TrainingJob job) {
    FeatureSet features = checkedFeatures(job);
    byte[] analysis = analysisModel.get();
    English english = new English(analysis);
    Linker.Trained trained =
        isPaper(job)
            ? new PaperRecipe(job, english, features).train()
            : new RankingRecipe(job, english, features).train();
    BinaryWriter linker = new BinaryWriter();
    trained.linker().write(linker);

    Map<String, String> settings = new HashMap<>(trained.settings());
    settings.put("seed", Long.toString(job.seed()));
    settings.put("dev", job.dev().name());
    settings.put("analysis checksum", Integer.toHexString(english.checksum()));
    List<String> corpora =
        Stream.concat(Stream.of(job.train()), job.auxiliary().stream())
            .map(corpus -> corpus.name() + " (" + corpus.licence() + ")")
            .toList();
    return new ModelFile(
        new Provenance(
            PairwiseProvider.NAME,
            job.language(),
            job.scheme(),
            job.recipe(),
            features.names(),
            corpora,
            settings),
        new PairwisePayload(english.checksum(), analysis, linker.toBytes()).toBytes());
  }

  @Override
  public List<AblationStep> ablate(TrainingJob job, List<LabelledDocument> heldOut) {
    FeatureSet features = checkedFeatures(job);
    return new PaperRecipe(job, new English(analysisModel.get()), features).ablate(heldOut);
  }

  private static FeatureSet checkedFeatures(TrainingJob job) {
    require(job.language().equals("en"), "the pairwise engine trains English models only");
    require(
        isPaper(job) || job.recipe().equals("default"),
        "the recipes are default and paper, not " + job.recipe());
    require(isPaper(job) || !job.closestLink(), "closest-link decoding needs --recipe paper");
    require(
        !isPaper(job) || job.auxiliary().isEmpty(),
        "the paper's recipe learns from one corpus; --also needs --recipe default");
    require(job.rounds().orElse(1) >= 1, "training needs at least one round");
    FeatureSet features = FeatureSet.forRecipe(isPaper(job), job.featureChanges());
    require(!features.names().isEmpty(), "no feature is left");
    for (Corpus corpus : List.of(job.train(), job.dev())) {
      if (corpus.documents().stream()
          .flatMap(document -> document.entities().stream())
          .noneMatch(entity -> entity.mentions().size() > 1)) {
        throw new ReferentException(
            corpus.name()
                + ": no entity of two or more mentions is marked, so there is nothing to learn from or tune on");
      }
    }
    return features;
  }

  private static boolean isPaper(TrainingJob job) {
    return job.recipe().equals(Provenance.PAPER_RECIPE);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new UsageException(otherwise);
    }
  }
}
