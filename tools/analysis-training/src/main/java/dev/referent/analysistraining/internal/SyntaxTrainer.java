package dev.referent.analysistraining.internal;

import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.network.Schedule;
import dev.referent.learning.internal.syntax.SyntaxNetwork;
import dev.referent.learning.internal.syntax.Vocabulary;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;

/** Trains the syntax network, and measures it on held-out sentences. */
public final class SyntaxTrainer {
  private static final int SENTENCES_PER_BATCH = 24;
  private static final float RATE = 0.004f;

  private final TreebankExamples examples;
  private final List<SyntaxNetwork.Example> train;
  private final SplittableRandom random;
  private final Parameters parameters;
  private final SyntaxNetwork network;

  public SyntaxTrainer(
      Vocabulary vocabulary, List<LabelledDocument> documents, int width, long seed) {
    examples = new TreebankExamples(vocabulary, documents);
    train = examples.of(documents);
    random = new SplittableRandom(seed);
    parameters = Parameters.fresh(random);
    network = new SyntaxNetwork(parameters, vocabulary, examples.labels(), width);
  }

  public SyntaxNetwork train(int rounds, IntConsumer afterRound) {
    new Schedule(rounds, SENTENCES_PER_BATCH, RATE)
        .run(parameters, random, round -> train, network::addLoss, afterRound);
    return network;
  }

  /** Percentages of right tags, parents, labelled arcs, and classes of mention heads. */
  public String accuracy(List<LabelledDocument> documents) {
    SyntaxNetwork.Labels labels = examples.labels();
    double words = 0;
    double heads = 0;
    int tags = 0;
    int parents = 0;
    int arcs = 0;
    int classes = 0;
    for (SyntaxNetwork.Example example : examples.of(documents)) {
      List<SyntaxNetwork.Embedded> inputs =
          example.words().stream().map(word -> network.embed(Graph.PREDICTING, word)).toList();
      List<SyntaxNetwork.Prediction> predictions = network.predict(Graph.PREDICTING, inputs);
      for (int i = 0; i < inputs.size(); i++) {
        SyntaxNetwork.Prediction word = predictions.get(i);
        boolean rightParent = example.parents()[i] == (word.parent() < 0 ? i : word.parent());
        words++;
        tags += labels.tags().indexOf(word.tag()) == example.tags()[i] ? 1 : 0;
        parents += rightParent ? 1 : 0;
        arcs +=
            rightParent && labels.relations().indexOf(word.relation()) == example.relations()[i]
                ? 1
                : 0;
        if (example.classes().length > 0 && example.classes()[i] != 0) {
          heads++;
          classes += labels.classes().indexOf(word.semanticClass()) == example.classes()[i] ? 1 : 0;
        }
      }
    }
    return String.format(
        Locale.ROOT,
        "tags %.1f, UAS %.1f, LAS %.1f" + (heads > 0 ? ", entity types %.1f" : ""),
        100 * tags / words,
        100 * parents / words,
        100 * arcs / words,
        100 * classes / heads);
  }
}
