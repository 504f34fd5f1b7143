package dev.referent.pairwise.internal.paper;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Settlement;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Linker;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Bengtson and Roth's trained system. Its time is quadratic in the number of mentions. */
public final class PaperLinker implements Linker {
  private static final int RIVALS = 5;

  /** The pairwise function and how its scores become links. */
  record Classifier(LinearModel model, Decoder decoder, int threshold, Calibration calibration) {}

  private final FeatureSet features;
  private final PaperDetector detector;
  private final LearnedClassifiers learned;
  private final Classifier classifier;

  PaperLinker(
      FeatureSet features,
      PaperDetector detector,
      LearnedClassifiers learned,
      Classifier classifier) {
    this.features = features;
    this.detector = detector;
    this.learned = learned;
    this.classifier = classifier;
  }

  public static PaperLinker read(BinaryReader in, Language language, FeatureSet features) {
    return new PaperLinker(
        features,
        PaperDetector.read(in, language),
        LearnedClassifiers.read(in),
        new Classifier(
            LinearModel.read(in),
            Decoder.valueOf(in.getString()),
            in.getInt(),
            Calibration.read(in)));
  }

  @Override
  public void write(BinaryWriter out) {
    detector.write(out);
    learned.write(out);
    classifier.model.write(out);
    classifier.calibration.write(
        out.putString(classifier.decoder.name()).putInt(classifier.threshold));
  }

  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    Discourse discourse =
        analysis
            .document()
            .mentions()
            .map(
                given ->
                    PaperDetector.given(detector.language(), detector.typer(), analysis, given))
            .orElseGet(() -> detector.detect(analysis));
    double threshold =
        options.threshold().isPresent()
            ? classifier.calibration.scoreFor(options.threshold().getAsDouble())
            : classifier.threshold;
    AllPairs candidates = new AllPairs(discourse, learned.appliedTo(discourse));
    List<LinkedMention> linked = new ArrayList<>();
    List<Explanation> explanations = new ArrayList<>();
    for (Markable mention : discourse.mentions()) {
      List<Pair> pairs = candidates.of(mention);
      ScoredMention scored = score(mention, pairs);
      linked.add(scored.link(classifier.decoder, threshold, classifier.calibration));
      if (options.explain()) {
        explanations.add(explain(scored, pairs, threshold));
      }
    }
    // The paper knows nothing of speakers.
    return Settlement.ofOwnDecoding(
        detector.language(), analysis.withoutTurns(), new Links(linked, explanations), options);
  }

  private ScoredMention score(Markable mention, List<Pair> pairs) {
    Features values = new Features();
    HashedExample hashed = new HashedExample();
    float[] scores = new float[pairs.size()];
    for (int i = 0; i < scores.length; i++) {
      features.describeWithFalse(pairs.get(i), values.clear());
      scores[i] = classifier.model.score(hashed.withConjunctions(values));
    }
    return new ScoredMention(mention, ScoredMention.antecedentsOf(pairs), scores);
  }

  private Explanation explain(ScoredMention scored, List<Pair> pairs, double threshold) {
    float[] scores = scored.scores();
    int chosen = classifier.decoder.choose(scores, threshold);
    List<Explanation.Rival> rivals =
        IntStream.range(0, scores.length)
            .boxed()
            .sorted(
                Comparator.<Integer, Boolean>comparing(i -> i != chosen)
                    .thenComparingDouble(i -> -scores[i]))
            .limit(RIVALS)
            .<Explanation.Rival>map(
                i ->
                    new Reasons.Scored(
                        pairs.get(i).antecedent().span(),
                        scores[i],
                        classifier.calibration.probability(scores[i]),
                        contributions(pairs.get(i))))
            .toList();
    return new Reasons(scored.mention().span(), threshold, rivals);
  }

  private List<Explanation.Contribution> contributions(Pair pair) {
    Features labelled = Features.labelled();
    features.describeWithFalse(pair, labelled);
    double[] shares = classifier.model.shares(labelled);
    List<Explanation.Contribution> contributions =
        new ArrayList<>(List.of(new Reasons.Share("bias", "", shares[labelled.size()])));
    for (int i = 0; i < labelled.size(); i++) {
      contributions.add(
          new Reasons.Share(labelled.label(i).scope(), labelled.label(i).value(), shares[i]));
    }
    contributions.sort(Comparator.comparingDouble(share -> -Math.abs(share.weight())));
    return contributions;
  }
}
