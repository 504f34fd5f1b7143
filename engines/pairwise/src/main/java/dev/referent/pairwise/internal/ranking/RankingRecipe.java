package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.network.Schedule;
import dev.referent.mentions.internal.AnalysedDocument;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.DetectorTrainer;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.mentions.internal.SpanDetector;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.pairwise.internal.ranking.RankingExamples.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Trains the default recipe: a span detector, a ranker for its spans, and one for given mentions.
 */
public final class RankingRecipe {
  private static final int ROUNDS = 18;

  private static final int ROUNDS_TO_ADAPT = 10;

  private static final int FOLDS = 2;
  private static final float RATE = 0.002f;
  private static final double SHARE_OF_ROUNDS_WITH_AUXILIARY = 0.85;

  private final TrainingJob job;
  private final Language language;
  private final FeatureSet features;
  private final SplittableRandom random;
  private final int rounds;

  private final @Nullable RankingLinker base;

  /** Each part starts from that of {@code base}, if there is one. */
  public RankingRecipe(
      TrainingJob job, Language language, FeatureSet features, @Nullable RankingLinker base) {
    this.base = base;
    this.job = job;
    this.language = language;
    this.features = features;
    random = new SplittableRandom(job.seed());
    rounds = job.rounds().orElse(base == null ? ROUNDS : ROUNDS_TO_ADAPT);
  }

  public Linker.Trained train() {
    RankingCorpora corpora = new RankingCorpora(job, language, random);
    List<List<Source>> auxiliary = corpora.auxiliary.stream().map(this::given).toList();
    SpanDetector detector = detector("mention detector", corpora.withSpansOnly(corpora.own));
    List<Discourse> devFound = new ArrayList<>();
    List<Discourse> devGiven = new ArrayList<>();
    List<GoldLabels> answers = new ArrayList<>();
    for (AnalysedDocument document : corpora.dev) {
      GoldLabels gold = document.completedBy(detector).gold();
      Analysis analysis = document.plain();
      answers.add(gold);
      devFound.add(new Discourse(language, analysis, detector.detect(analysis), false));
      devGiven.add(
          new Discourse(
              language, analysis, DetectedMention.given(language, analysis, gold.spans()), true));
    }
    ThresholdTuner.Tuned found =
        ranker(
            "ranker",
            RankerShape.affordable(
                devFound, corpora.own.stream().mapToInt(document -> document.plain().size()).sum()),
            base == null ? null : base.forFound.network(),
            new RankingExamples(
                language,
                random,
                foundByFolds(corpora, detector),
                auxiliary,
                corpora.auxiliaryShare()),
            new ThresholdTuner(
                job.scorer(), answers, devFound, DevScorer.Measure.CONLL_WITHOUT_SINGLETONS));
    ThresholdTuner.Tuned given =
        ranker(
            "ranker of given mentions",
            RankerShape.THOROUGH,
            base == null ? null : base.forGiven.network(),
            new RankingExamples(
                language,
                random,
                given(
                    corpora.own.stream().map(document -> document.completedBy(detector)).toList()),
                auxiliary,
                corpora.auxiliaryShare()),
            new ThresholdTuner(
                job.scorer(), answers, devGiven, DevScorer.Measure.B_CUBED_WITH_SINGLETONS));
    return new Linker.Trained(
        new RankingLinker(detector, found.ranker(), given.ranker()),
        Map.of(
            "rounds",
            Integer.toString(rounds),
            "threshold",
            format(found.ranker().decision().threshold()),
            "threshold with given mentions",
            format(given.ranker().decision().threshold()),
            "dev CoNLL F1",
            format(found.score()),
            "dev B-cubed F1 with given mentions",
            format(given.score())));
  }

  private ThresholdTuner.Tuned ranker(
      String stage,
      RankerShape shape,
      @Nullable RankingNetwork start,
      RankingExamples examples,
      ThresholdTuner tuner) {
    Parameters parameters =
        start == null ? Parameters.fresh(random) : start.parameters().copyToTrain(random);
    List<String> types = entityTypes();
    RankingNetwork network =
        new RankingNetwork(
            parameters,
            language,
            features,
            start == null ? shape : start.shape(),
            start != null && start.types().containsAll(types) ? start.types() : types);
    new Schedule(rounds, 1, RATE)
        .run(
            parameters,
            random,
            round -> examples.batches(round <= Math.ceil(SHARE_OF_ROUNDS_WITH_AUXILIARY * rounds)),
            (graph, batch) -> batch.forEach(example -> RankingLoss.add(graph, network, example)),
            round ->
                job.progress()
                    .step(stage, round, rounds, "dev F1 " + format(tuner.untunedScore(network))));
    // Storing rounds the weights, so the stored network is the one to tune.
    BinaryWriter stored = new BinaryWriter();
    network.write(stored);
    return tuner.tune(RankingNetwork.read(new BinaryReader(stored.toBytes()), language, features));
  }

  /** Each document's mentions come from a detector that was trained on the other folds. */
  private List<Source> foundByFolds(RankingCorpora corpora, SpanDetector whole) {
    List<AnalysedDocument> train = corpora.own;
    List<Source> sources = new ArrayList<>();
    for (int fold = 0; fold < Math.min(FOLDS, train.size()); fold++) {
      List<AnalysedDocument> heldOut = new ArrayList<>();
      List<AnalysedDocument> others = new ArrayList<>();
      for (int i = 0; i < train.size(); i++) {
        (i % FOLDS == fold ? heldOut : others).add(train.get(i));
      }
      SpanDetector detector =
          others.isEmpty()
              ? whole
              : detector("mention detector, fold " + (fold + 1), corpora.withSpansOnly(others));
      heldOut.forEach(document -> sources.add(Source.found(document, detector)));
    }
    return sources;
  }

  private List<Source> given(List<AnalysedDocument> documents) {
    return documents.stream().map(document -> Source.given(document, language)).toList();
  }

  private SpanDetector detector(String stage, List<AnalysedDocument> documents) {
    int passes = Math.min(DetectorTrainer.roundsFor(documents), rounds);
    return DetectorTrainer.train(
        language,
        base == null ? null : base.detector,
        documents,
        passes,
        random,
        round -> job.progress().step(stage, round, passes, ""));
  }

  private List<String> entityTypes() {
    return job.train().documents().stream()
        .flatMap(document -> document.entities().stream())
        .flatMap(entity -> Stream.ofNullable(entity.type()))
        .distinct()
        .sorted()
        .toList();
  }

  private static String format(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
