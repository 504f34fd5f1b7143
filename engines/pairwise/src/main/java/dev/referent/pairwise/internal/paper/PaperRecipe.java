package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.features.Feature;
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
    FeatureSteps steps = new FeatureSteps(List.of(features));
    Decoder decoder = job.closestLink() ? Decoder.CLOSEST_LINK : Decoder.BEST_LINK;
    PairClassifierTrainer.Tuned tuned =
        new PairClassifierTrainer(job, steps, learned, train, dev)
            .train(List.of(new PairClassifierTrainer.Variant(0, decoder)), random)
            .get(0);
    Calibration calibration = calibrate(steps.score(dev, List.of(tuned.model())).get(0));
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

  /** The rows of Table 6, and then the last of them again with closest-link decoding. */
  public List<AblationStep> ablate(List<LabelledDocument> heldOut) {
    List<Feature.Group> groups =
        features.features().stream().map(Feature::group).distinct().toList();
    FeatureSteps steps =
        new FeatureSteps(
            groups.stream()
                .map(group -> features.only(feature -> feature.group() == group))
                .toList());
    List<PairClassifierTrainer.Variant> variants = new ArrayList<>();
    for (int step = 0; step < groups.size(); step++) {
      variants.add(new PairClassifierTrainer.Variant(step, Decoder.BEST_LINK));
    }
    variants.add(new PairClassifierTrainer.Variant(groups.size() - 1, Decoder.CLOSEST_LINK));

    MentionTyper typer = MentionTyper.train(train, random);
    LearnedClassifiers learned = LearnedClassifiers.train(train, random);
    List<PairClassifierTrainer.Tuned> tuned =
        new PairClassifierTrainer(
                job, steps, learned, train, givenSpans(job.dev().documents(), typer, learned))
            .train(variants, random);

    List<AllPairs> documents = givenSpans(heldOut, typer, learned);
    List<LinearModel> models =
        new ArrayList<>(
            tuned.subList(0, groups.size()).stream()
                .map(PairClassifierTrainer.Tuned::model)
                .toList());
    List<List<List<ScoredMention>>> scored = steps.score(documents, models);
    List<AblationStep> rows = new ArrayList<>();
    for (int row = 0; row < variants.size(); row++) {
      PairClassifierTrainer.Variant variant = variants.get(row);
      PairClassifierTrainer.Tuned best = tuned.get(row);
      if (variant.decoder() == Decoder.CLOSEST_LINK) {
        // It may have done best after another round than Best-Link did.
        models.set(variant.step(), best.model());
        scored = steps.score(documents, models);
      }
      String name =
          variant.decoder() == Decoder.CLOSEST_LINK
              ? "Closest-Link in place of Best-Link"
              : (row == 0 ? "" : "+ ") + groups.get(row).title();
      rows.add(
          new AblationStep(
              name,
              row - 1,
              "threshold " + best.threshold() + ", rounds " + best.rounds(),
              scored.get(variant.step()).stream()
                  .map(
                      document ->
                          ScoredMention.clusters(document, variant.decoder(), best.threshold()))
                  .toList()));
    }
    return rows;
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
