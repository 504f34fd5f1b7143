package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Softmax;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.FeatureSet;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Trains Bengtson and Roth's system, and reruns their feature study. */
public final class PaperRecipe {
  private final TrainingJob job;
  private final Language language;
  private final FeatureSet features;
  private final Random random;
  private final List<GoldDocument> train = new ArrayList<>();

  public PaperRecipe(TrainingJob job, Language language, FeatureSet features) {
    this.job = job;
    this.language = language;
    this.features = features;
    random = new Random(job.seed());
    for (LabelledDocument document : job.train().documents()) {
      train.add(GoldDocument.of(language, document));
      job.progress()
          .step(
              "analysing " + job.train().name(), train.size(), job.train().documents().size(), "");
    }
  }

  public Linker.Trained train() {
    PaperDetector detector = PaperDetector.train(language, train, random, job.progress());
    LearnedClassifiers learned = LearnedClassifiers.train(train, random);
    List<AllPairs> dev = givenSpans(job.dev().documents(), detector.typer(), learned);
    Decoder decoder = job.closestLink() ? Decoder.CLOSEST_LINK : Decoder.BEST_LINK;
    PairClassifierTrainer trainer =
        new PairClassifierTrainer(
            job, features, group -> group::describeWithFalse, learned, train, dev);
    PairClassifierTrainer.Lesson lesson =
        new PairClassifierTrainer.Lesson(
            features.byGroup().size() - 1, PairExamples.Positives.CLOSEST);
    PairClassifierTrainer.Tuned tuned =
        trainer.train(List.of(new PairClassifierTrainer.Variant(lesson, decoder)), random).get(0);
    Calibration calibration = calibrate(trainer.scoreDev(tuned.model(), lesson));
    double anaphoricity =
        learned
            .anaphoricity()
            .accuracy(
                job.dev().documents().stream()
                    .map(document -> GoldDocument.of(language, document))
                    .toList());
    return new Linker.Trained(
        new PaperLinker(
            features,
            detector,
            learned,
            new PaperLinker.Classifier(tuned.model(), decoder, tuned.threshold(), calibration)),
        Map.of(
            "decoder",
            job.closestLink() ? "closest" : "best",
            "rounds",
            Integer.toString(tuned.rounds()),
            "threshold",
            Integer.toString(tuned.threshold()),
            "dev B-cubed F1 with given mentions",
            String.format(Locale.ROOT, "%.2f", tuned.devScore()),
            "dev anaphoricity accuracy",
            String.format(Locale.ROOT, "%.2f", anaphoricity)));
  }

  public List<AblationStep> ablate(List<LabelledDocument> heldOut) {
    MentionTyper typer = MentionTyper.train(train, random);
    LearnedClassifiers learned = LearnedClassifiers.train(train, random);
    List<AllPairs> dev = givenSpans(job.dev().documents(), typer, learned);
    return new FeatureStudy(
            features.byGroup(),
            reading -> new PairClassifierTrainer(job, features, reading, learned, train, dev),
            givenSpans(heldOut, typer, learned),
            job.seed())
        .run();
  }

  /** Only the gold spans are used; heads and types are predicted. */
  private List<AllPairs> givenSpans(
      List<LabelledDocument> documents, MentionTyper typer, LearnedClassifiers learned) {
    return documents.stream()
        .map(
            document ->
                PaperDetector.given(
                    language,
                    typer,
                    language.analyze(Structures.of(document.document())),
                    new GoldLabels(document).spans()))
        .map(discourse -> new AllPairs(discourse, learned.appliedTo(discourse)))
        .toList();
  }

  private Calibration calibrate(List<List<ScoredMention>> dev) {
    List<Calibration.Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < dev.size(); i++) {
      GoldLabels gold = new GoldLabels(job.dev().documents().get(i));
      for (ScoredMention scored : dev.get(i)) {
        if (scored.scores().length > 0) {
          int best = Softmax.best(scored.scores());
          outcomes.add(
              new Calibration.Outcome(
                  scored.scores()[best],
                  gold.corefer(
                      scored.mention().span(),
                      dev.get(i).get(scored.antecedents()[best]).mention().span())));
        }
      }
    }
    return Calibration.fit(outcomes);
  }
}
