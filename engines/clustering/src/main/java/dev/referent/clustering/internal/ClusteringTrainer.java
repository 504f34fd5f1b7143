package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.core.Setting;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.AnalysisReference;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.languages.internal.Languages;
import dev.referent.mentions.internal.AnalysedDocument;
import dev.referent.mentions.internal.DetectorTrainer;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.structure.internal.Structures;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Trains the default recipe's mention detector on a corpus's spans. No link is learned from. */
final class ClusteringTrainer implements Trainer {
  @Override
  public List<String> featureNames() {
    return FunctionNames.ALL;
  }

  @Override
  public ModelFile train(TrainingJob job) {
    boolean paper = job.recipe().equals(Provenance.PAPER_RECIPE);
    if (!job.language().equals(Chinese.CODE)) {
      throw new UsageException(Setting.LANGUAGE, "the clustering engine is for Chinese");
    }
    if (job.closestLink() || !job.more().isEmpty() || !job.auxiliary().isEmpty()) {
      throw new UsageException(
          "the clustering engine learns no links, so it takes no decoder and no further corpus");
    }
    List<String> names = FunctionNames.forRecipe(paper, job.featureChanges());
    BinaryWriter body = new BinaryWriter();
    if (!paper) {
      FunctionNames.weighted(names).forEach(function -> body.putFloat((float) function.weight()));
      detector(job).write(body);
    }
    byte[] payload =
        new Payload(
                ClusteringProvider.FEATURE_SET,
                AnalysisReference.embedding(Languages.named(Chinese.CODE).bundledAnalysis()),
                body.toBytes())
            .toBytes();
    Function<Map<String, String>, ModelFile> model =
        settings ->
            new ModelFile(
                new Provenance(
                    ClusteringProvider.NAME,
                    job.language(),
                    job.scheme(),
                    job.recipe(),
                    names,
                    paper
                        ? List.of()
                        : List.of(job.train().name() + " (" + job.train().licence() + ")"),
                    settings),
                payload);
    double score = devScore(job, new ClusteringProvider().load(model.apply(Map.of())));
    return model.apply(
        Map.of(
            "seed",
            Long.toString(job.seed()),
            "dev",
            job.dev().name(),
            "dev CoNLL F1",
            String.format(Locale.ROOT, "%.2f", score),
            "analysis checksum",
            Integer.toHexString(Chinese.bundled().checksum())));
  }

  @Override
  public List<AblationStep> ablate(TrainingJob job, List<LabelledDocument> heldOut) {
    throw new UsageException("the clustering engine's study takes one corpus, and no dev corpus");
  }

  private static SpanDetector detector(TrainingJob job) {
    SplittableRandom random = new SplittableRandom(job.seed());
    List<AnalysedDocument> documents =
        AnalysedDocument.ofAll(Chinese.bundled(), job.train(), 1, random, job.progress());
    int rounds = job.rounds().orElse(DetectorTrainer.roundsFor(documents));
    return DetectorTrainer.train(
        Chinese.bundled(),
        null,
        documents,
        rounds,
        random,
        round -> job.progress().step("mention detector", round, rounds, ""));
  }

  private static double devScore(TrainingJob job, Engine engine) {
    List<List<List<Span>>> predictions =
        job.dev().documents().stream()
            .map(
                labelled ->
                    LinkedMention.spanClusters(
                        engine
                            .link(
                                engine.language().analyze(Structures.of(labelled.document())),
                                LinkOptions.DEFAULT)
                            .mentions()))
            .toList();
    return job.scorer()
        .score(DevScorer.Measure.CONLL_WITHOUT_SINGLETONS, job.dev().documents(), predictions);
  }
}
