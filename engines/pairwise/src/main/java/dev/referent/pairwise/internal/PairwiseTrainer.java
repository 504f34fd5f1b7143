package dev.referent.pairwise.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.AnalysisReference;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import dev.referent.core.internal.model.Provenance;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureCatalog;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.paper.PaperRecipe;
import dev.referent.pairwise.internal.ranking.RankingLinker;
import dev.referent.pairwise.internal.ranking.RankingRecipe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks a training job, runs its recipe, and records where the model came from. */
final class PairwiseTrainer implements Trainer {
  @Override
  public List<String> featureNames() {
    return FeatureCatalog.names();
  }

  @Override
  public ModelFile train(TrainingJob job) {
    FeatureSet features = checkedFeatures(job);
    byte[] analysis = language(job).bundledAnalysis();
    Language language = language(job).bundled();
    Linker.Trained trained =
        isPaper(job)
            ? new PaperRecipe(job, language, features).train()
            : new RankingRecipe(job, language, features, null).train();
    return store(job, features, analysis, trained, List.of());
  }

  @Override
  public ModelFile adapt(TrainingJob job, ModelFile base) {
    Provenance origin = base.provenance();
    require(
        origin.engine().equals(PairwiseProvider.NAME)
            && !origin.recipe().equals(Provenance.PAPER_RECIPE)
            && !isPaper(job),
        "only a pairwise model of the default recipe can be adapted; training/ adapts neural ones");
    require(
        origin.language().equals(job.language()),
        "the model to adapt is for the language "
            + origin.language()
            + ", and the corpus for "
            + job.language());
    require(
        job.featureChanges().isEmpty(),
        "an adapted model keeps its features, so none can be added or removed");
    checkedFeatures(job);
    PairwiseEngine earlier = new PairwiseProvider().load(base);
    byte[] embedded = Payload.of(base, PairwiseProvider.FEATURE_SET).analysis().content();
    FeatureSet features = FeatureSet.of(base);
    return store(
        job,
        features,
        embedded.length > 0 ? embedded : language(job).bundledAnalysis(),
        new RankingRecipe(job, earlier.language(), features, (RankingLinker) earlier.linker())
            .train(),
        origin.corpora());
  }

  private static ModelFile store(
      TrainingJob job,
      FeatureSet features,
      byte[] analysis,
      Linker.Trained trained,
      List<String> earlierCorpora) {
    BinaryWriter linker = new BinaryWriter();
    trained.linker().write(linker);

    Map<String, String> settings = new HashMap<>(trained.settings());
    settings.put("seed", Long.toString(job.seed()));
    settings.put("dev", job.dev().name());
    settings.put("analysis checksum", Integer.toHexString(ModelFile.checksum(analysis)));
    List<String> corpora =
        Stream.of(List.of(job.train()), job.more(), job.auxiliary())
            .flatMap(List::stream)
            .map(corpus -> corpus.name() + " (" + corpus.licence() + ")")
            .toList();
    return new ModelFile(
        new Provenance(
            PairwiseProvider.NAME,
            job.language(),
            job.scheme(),
            job.recipe(),
            features.names(),
            Stream.concat(earlierCorpora.stream(), corpora.stream()).toList(),
            settings),
        new Payload(
                PairwiseProvider.FEATURE_SET,
                AnalysisReference.embedding(analysis),
                linker.toBytes())
            .toBytes());
  }

  @Override
  public List<AblationStep> ablate(TrainingJob job, List<LabelledDocument> heldOut) {
    FeatureSet features = checkedFeatures(job);
    return new PaperRecipe(job, language(job).bundled(), features).ablate(heldOut);
  }

  private static FeatureSet checkedFeatures(TrainingJob job) {
    require(
        !isPaper(job) || job.language().equals("en"),
        "Bengtson & Roth's recipe is for English; the paper for Chinese is the clustering engine");
    require(
        isPaper(job) || job.recipe().equals("default"),
        "the recipes are default and paper, not " + job.recipe());
    require(isPaper(job) || !job.closestLink(), "closest-link decoding needs the paper's recipe");
    require(
        !isPaper(job) || (job.more().isEmpty() && job.auxiliary().isEmpty()),
        "the paper's recipe learns from one corpus; further corpora need the default recipe");
    require(job.rounds().orElse(1) >= 1, "training needs at least one round");
    FeatureSet features = FeatureSet.forRecipe(job.language(), isPaper(job), job.featureChanges());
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

  private static LanguageProvider language(TrainingJob job) {
    return Languages.named(job.language());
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
