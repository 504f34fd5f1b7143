package dev.referent.english.internal.syntax;

import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.BiLstm;
import dev.referent.learning.internal.network.Dense;
import dev.referent.learning.internal.network.Embeddings;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Node;
import dev.referent.learning.internal.network.Parameters;
import java.util.ArrayList;
import java.util.List;

/**
 * One BiLSTM that tags, parses and classes the words of a sentence. The parser scores every arc
 * (Dozat and Manning 2017). The states are also what later stages know of a word's context.
 */
public final class SyntaxNetwork {
  /** The class of a word that heads no mention, always the first of {@link Labels#classes}. */
  public static final String NO_CLASS = "none";

  private static final float INPUT_DROPOUT = 0.15f;
  private static final float STATE_DROPOUT = 0.25f;
  private static final int[] DISTANCE_BANDS = {1, 2, 3, 4, 6, 9, 14, Integer.MAX_VALUE};
  private static final int MOST_BRACKETS = 2;

  /** The values that each prediction can take. */
  public record Labels(List<String> tags, List<String> relations, List<String> classes) {}

  /**
   * A training sentence, in indexes of {@link Labels}. A root is its own parent. The last three
   * arrays are empty where the treebank marks no mentions.
   */
  public record Example(
      List<Word> words,
      int[] tags,
      int[] parents,
      int[] relations,
      int[] classes,
      int[] mentionsOpened,
      int[] mentionsClosed) {}

  /** One word's analysis; {@code parent} counts within the sentence and is -1 for a root. */
  public record Prediction(
      String tag,
      int parent,
      String relation,
      float certainty,
      String semanticClass,
      float[] state) {}

  private final Parameters parameters;
  private final Lexicon lexicon;
  private final Labels labels;
  private final int width;
  private final Dense vectorInput;
  private final Embeddings spellingInput;
  private final BiLstm lower;
  private final BiLstm upper;
  private final Dense tagger;
  private final Dense classifier;
  private final Dense asChild;
  private final Dense asParent;
  private final Dense wantedParent;
  private final Dense wantedDistance;
  private final Dense arc;
  private final Dense labeller;
  private final Dense opened;
  private final Dense closed;

  /** {@code width} is that of each direction of the LSTM; the other sizes follow from it. */
  public SyntaxNetwork(Parameters parameters, Lexicon lexicon, Labels labels, int width) {
    this.parameters = parameters;
    this.lexicon = lexicon;
    this.labels = labels;
    this.width = width;
    int input = width * 6 / 5;
    int inner = width * 4 / 5;
    vectorInput = parameters.dense(lexicon.vectors().width(), input);
    spellingInput = parameters.embeddings(input, 5, 0.15f);
    lower = new BiLstm(parameters, input, width);
    upper = new BiLstm(parameters, 2 * width, width);
    tagger = parameters.dense(2 * width, labels.tags().size());
    classifier = parameters.dense(2 * width + input, labels.classes().size());
    asChild = parameters.dense(2 * width, width);
    asParent = parameters.dense(2 * width, width);
    wantedParent = parameters.dense(width, width);
    wantedDistance = parameters.dense(width, 2 * DISTANCE_BANDS.length + 1);
    arc = parameters.dense(4 * width, inner);
    labeller = parameters.dense(inner, labels.relations().size());
    opened = parameters.dense(2 * width, MOST_BRACKETS + 1);
    closed = parameters.dense(2 * width, MOST_BRACKETS + 1);
  }

  public static SyntaxNetwork read(BinaryReader in, Lexicon lexicon) {
    Labels labels = new Labels(in.getStrings(), in.getStrings(), in.getStrings());
    return new SyntaxNetwork(Parameters.stored(in), lexicon, labels, in.getInt());
  }

  public void write(BinaryWriter out) {
    parameters.write(
        out.putStrings(labels.tags())
            .putStrings(labels.relations())
            .putStrings(labels.classes())
            .putInt(width));
  }

  public int stateWidth() {
    return 2 * width;
  }

  /** A word's input to the LSTM, which is the same in every sentence. */
  public Node embed(Graph graph, Word word) {
    Node vector = graph.apply(vectorInput, Node.constant(word.vector()));
    return graph.sum(spellingInput, SpellingFeatures.of(word, lexicon.wordNet()), vector);
  }

  public List<Prediction> predict(Graph graph, List<Node> inputs) {
    List<Node> states = encode(graph, inputs);
    List<Node> noisy = dropout(graph, states, STATE_DROPOUT);
    float[][] arcs = arcScores(graph, noisy).stream().map(Node::value).toArray(float[][]::new);
    int[] parents = ProjectiveTree.best(arcs);
    List<Prediction> predictions = new ArrayList<>(inputs.size());
    for (int i = 0; i < parents.length; i++) {
      int parent = parents[i] < 0 ? i : parents[i];
      float[] classes = graph.apply(classifier, noisy.get(i), inputs.get(i)).value();
      classes[0] = Float.NEGATIVE_INFINITY;
      predictions.add(
          new Prediction(
              labels.tags().get(Softmax.best(graph.apply(tagger, noisy.get(i)).value())),
              parents[i],
              labels.relations().get(Softmax.best(relationScores(graph, noisy, i, parent).value())),
              Softmax.of(arcs[i])[parent],
              labels.classes().get(Softmax.best(classes)),
              states.get(i).value()));
    }
    return predictions;
  }

  public void addLoss(Graph graph, Example example) {
    List<Node> inputs = example.words().stream().map(word -> embed(graph, word)).toList();
    List<Node> states = dropout(graph, encode(graph, inputs), STATE_DROPOUT);
    List<Node> arcs = arcScores(graph, states);
    for (int i = 0; i < states.size(); i++) {
      Node state = states.get(i);
      graph.apply(tagger, state).addCrossEntropy(example.tags()[i]);
      arcs.get(i).addCrossEntropy(example.parents()[i]);
      relationScores(graph, states, i, example.parents()[i])
          .addCrossEntropy(example.relations()[i]);
      if (example.classes().length > 0) {
        graph
            .apply(classifier, state, graph.dropout(inputs.get(i), STATE_DROPOUT))
            .addCrossEntropy(example.classes()[i]);
        // Never predicted: these two only teach the states where mentions begin and end.
        graph
            .apply(opened, state)
            .addCrossEntropy(Math.min(MOST_BRACKETS, example.mentionsOpened()[i]));
        graph
            .apply(closed, state)
            .addCrossEntropy(Math.min(MOST_BRACKETS, example.mentionsClosed()[i]));
      }
    }
  }

  private List<Node> encode(Graph graph, List<Node> inputs) {
    List<Node> first = lower.apply(graph, dropout(graph, inputs, INPUT_DROPOUT));
    return upper.apply(graph, dropout(graph, first, INPUT_DROPOUT));
  }

  /** For each word, a score for each possible parent; its own position stands for the root. */
  private List<Node> arcScores(Graph graph, List<Node> states) {
    List<Node> parents =
        states.stream().map(state -> graph.relu(graph.apply(asParent, state))).toList();
    List<Node> scores = new ArrayList<>(states.size());
    for (int i = 0; i < states.size(); i++) {
      Node child = graph.relu(graph.apply(asChild, states.get(i)));
      Node affinity = graph.dots(graph.apply(wantedParent, child), parents);
      scores.add(addDistances(graph, affinity, graph.apply(wantedDistance, child), i));
    }
    return scores;
  }

  private static Node addDistances(Graph graph, Node affinity, Node bands, int child) {
    float[] scores = affinity.value().clone();
    for (int parent = 0; parent < scores.length; parent++) {
      scores[parent] += bands.value()[band(parent - child)];
    }
    return graph.node(
        scores,
        gradient -> {
          for (int parent = 0; parent < gradient.length; parent++) {
            // Most parents are hopeless, and leaving them out halves the cost of long sentences.
            if (Math.abs(gradient[parent]) > 1e-4f) {
              affinity.gradient()[parent] += gradient[parent];
              bands.gradient()[band(parent - child)] += gradient[parent];
            }
          }
        });
  }

  private static int band(int offset) {
    int band = 0;
    while (Math.abs(offset) > DISTANCE_BANDS[band]) {
      band++;
    }
    return DISTANCE_BANDS.length + Integer.signum(offset) * (band + 1);
  }

  private Node relationScores(Graph graph, List<Node> states, int child, int parent) {
    return graph.apply(
        labeller, graph.relu(graph.apply(arc, states.get(child), states.get(parent))));
  }

  private static List<Node> dropout(Graph graph, List<Node> nodes, float rate) {
    return nodes.stream().map(node -> graph.dropout(node, rate)).toList();
  }
}
