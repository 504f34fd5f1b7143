package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Token;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Chooses where the mention around a head starts and ends (section 6.2). */
record ExtentFinder(LinearModel model) {
  static final int LEFT = -1;
  static final int RIGHT = 1;

  private static final int FARTHEST = 40;

  private record Example(Analysis analysis, HeadChunker.Head head, int side, int edge) {}

  static ExtentFinder train(Language language, List<GoldDocument> documents, Random random) {
    List<Example> examples = new ArrayList<>();
    for (GoldDocument document : documents) {
      HeadChunker.goldHeads(document)
          .forEach(
              (head, mention) -> {
                examples.add(
                    new Example(
                        document.discourse().analysis(), head, LEFT, mention.phrase().first()));
                examples.add(
                    new Example(
                        document.discourse().analysis(), head, RIGHT, mention.phrase().last()));
              });
    }
    return new ExtentFinder(
        Perceptrons.train(
            examples,
            random,
            (perceptron, example) -> {
              int guess =
                  new ExtentFinder(perceptron.current())
                      .edge(language, example.analysis, example.head, example.side);
              if (guess != example.edge) {
                perceptron.update(
                    features(language, example.analysis, example.head, example.side, example.edge),
                    1);
                perceptron.update(
                    features(language, example.analysis, example.head, example.side, guess), -1);
              }
              perceptron.endExample();
            }));
  }

  /** The mention's outermost token on one side. */
  int edge(Language language, Analysis analysis, HeadChunker.Head head, int side) {
    int nearest = side == LEFT ? head.first() : head.last();
    int sentence = analysis.token(nearest).sentence();
    int room =
        side == LEFT
            ? nearest - analysis.sentenceStart(sentence)
            : analysis.sentenceEnd(sentence) - 1 - nearest;
    float[] scores = new float[Math.min(FARTHEST, room) + 1];
    for (int distance = 0; distance < scores.length; distance++) {
      scores[distance] =
          model.score(features(language, analysis, head, side, nearest + side * distance));
    }
    return nearest + side * Softmax.best(scores);
  }

  private static HashedExample features(
      Language language, Analysis analysis, HeadChunker.Head head, int side, int edge) {
    int headToken = language.head(analysis, head.first(), head.last());
    Token word = analysis.token(headToken);
    int distance = Math.abs(edge - (side == LEFT ? head.first() : head.last()));
    int outside = edge + side;
    int subtreeEdge = side == LEFT ? word.subtreeFirst() : word.subtreeLast();
    Features values = new Features();
    values.addRounded(word.tag(), distance, 16);
    values.add("edge", distance == 0 ? "" : analysis.lower(edge));
    values.add("outside", analysis.lower(outside), distance == 0 ? word.tag() : "");
    values.add("tags", distance == 0 ? "" : analysis.tag(edge), analysis.tag(outside));
    values.add(word.relation(), side * Integer.signum(edge - subtreeEdge));
    for (int i = headToken + side; side * i <= side * subtreeEdge; i += side) {
      Token child = analysis.token(i);
      if (child.parent() == headToken) {
        int childEdge = side == LEFT ? child.subtreeFirst() : child.subtreeLast();
        values.add(
            side * childEdge <= side * edge ? "holds" : side * i <= side * edge ? "cuts" : "omits",
            child.relation(),
            child.relation().equals("case") ? child.tag() : "");
      }
    }
    return new HashedExample().forLabel(values.toKeys(), side);
  }
}
