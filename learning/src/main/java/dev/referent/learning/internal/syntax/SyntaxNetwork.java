package dev.referent.learning.internal.syntax;

import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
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
  private static final float STATE_DROPOUT = 0.1f;
  private static final int[] DISTANCE_BANDS = {1, 2, 3, 4, 6, 9, 14, Integer.MAX_VALUE};
  private static final int SIGNED_BANDS = 2 * DISTANCE_BANDS.length + 1;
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

  /** What the network makes of a word before it sees a sentence. */
  public record Embedded(Word word, BiLstm.Input gates) {}

  /** A word in its sentence: its state, its looks as a child and as a parent, and label scores. */
  private record Encoded(Node state, Node asChild, Node asParent, Node tags, Node classes) {}

  private final Parameters parameters;
  private final Vocabulary vocabulary;
  private final Labels labels;
  private final int width;
  private final Dense vectorInput;
  private final Embeddings spellingInput;
  private final BiLstm lower;
  private final BiLstm upper;
  private final Dense readout;
  private final Dense wantedParent;
  private final Dense arc;
  private final Dense labeller;
  private final Dense opened;
  private final Dense closed;

  /** {@code width} is that of each direction of the LSTM; the other sizes follow from it. */
  public SyntaxNetwork(Parameters parameters, Vocabulary vocabulary, Labels labels, int width) {
    this.parameters = parameters;
    this.vocabulary = vocabulary;
    this.labels = labels;
    this.width = width;
    vectorInput = parameters.dense(vocabulary.vectorWidth(), 2 * width);
    spellingInput = parameters.embeddings(2 * width, 5, 0.15f);
    lower = new BiLstm(parameters, 2 * width, width);
    upper = new BiLstm(parameters, 2 * width, width);
    readout =
        parameters.dense(2 * width, 2 * width + labels.tags().size() + labels.classes().size());
    wantedParent = parameters.dense(width, width + SIGNED_BANDS);
    arc = parameters.dense(2 * width, width);
    labeller = parameters.dense(width, labels.relations().size());
    opened = parameters.dense(2 * width, MOST_BRACKETS + 1);
    closed = parameters.dense(2 * width, MOST_BRACKETS + 1);
  }

  public static SyntaxNetwork read(BinaryReader in, Vocabulary vocabulary) {
    Labels labels = new Labels(in.getStrings(), in.getStrings(), in.getStrings());
    return new SyntaxNetwork(Parameters.stored(in), vocabulary, labels, in.getInt());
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

  public Embedded embed(Graph graph, Word word) {
    Node pretrained = graph.apply(vectorInput, Node.constant(word.vector()));
    Node vector =
        graph.dropout(
            graph.sum(spellingInput, vocabulary.features(word), pretrained), INPUT_DROPOUT);
    return new Embedded(word, lower.prepare(graph, vector));
  }

  public List<Prediction> predict(Graph graph, List<Embedded> sentence) {
    List<Encoded> words = encode(graph, sentence);
    float[][] arcs = arcScores(graph, words).stream().map(Node::value).toArray(float[][]::new);
    int[] parents = ProjectiveTree.best(arcs);
    List<Prediction> predictions = new ArrayList<>(words.size());
    for (int i = 0; i < parents.length; i++) {
      Encoded word = words.get(i);
      int parent = parents[i] < 0 ? i : parents[i];
      word.classes.value()[0] = Float.NEGATIVE_INFINITY;
      predictions.add(
          new Prediction(
              labels.tags().get(Softmax.best(word.tags.value())),
              parents[i],
              labels
                  .relations()
                  .get(Softmax.best(relationScores(graph, word, words.get(parent)).value())),
              Softmax.of(arcs[i])[parent],
              labels.classes().get(Softmax.best(word.classes.value())),
              word.state.value()));
    }
    return predictions;
  }

  public void addLoss(Graph graph, Example example) {
    List<Encoded> words =
        encode(graph, example.words().stream().map(word -> embed(graph, word)).toList());
    List<Node> arcs = arcScores(graph, words);
    for (int i = 0; i < words.size(); i++) {
      Encoded word = words.get(i);
      word.tags.addCrossEntropy(example.tags()[i]);
      arcs.get(i).addCrossEntropy(example.parents()[i]);
      relationScores(graph, word, words.get(example.parents()[i]))
          .addCrossEntropy(example.relations()[i]);
      if (example.classes().length > 0) {
        word.classes.addCrossEntropy(example.classes()[i]);
        // Never predicted: these two only teach the states where mentions begin and end.
        graph
            .apply(opened, word.state)
            .addCrossEntropy(Math.min(MOST_BRACKETS, example.mentionsOpened()[i]));
        graph
            .apply(closed, word.state)
            .addCrossEntropy(Math.min(MOST_BRACKETS, example.mentionsClosed()[i]));
      }
    }
  }

  private List<Encoded> encode(Graph graph, List<Embedded> sentence) {
    List<Node> first = lower.run(graph, sentence.stream().map(Embedded::gates).toList());
    List<Encoded> words = new ArrayList<>(sentence.size());
    int tags = labels.tags().size();
    for (Node state :
        upper.apply(
            graph, first.stream().map(node -> graph.dropout(node, STATE_DROPOUT)).toList())) {
      Node all = graph.apply(readout, graph.dropout(state, STATE_DROPOUT));
      words.add(
          new Encoded(
              state,
              graph.relu(graph.slice(all, 0, width)),
              graph.relu(graph.slice(all, width, width)),
              graph.slice(all, 2 * width, tags),
              graph.slice(all, 2 * width + tags, labels.classes().size())));
    }
    return words;
  }

  /** For each word, a score for each possible parent; its own position stands for the root. */
  private List<Node> arcScores(Graph graph, List<Encoded> words) {
    List<Node> parents = words.stream().map(Encoded::asParent).toList();
    List<Node> scores = new ArrayList<>(words.size());
    for (int i = 0; i < words.size(); i++) {
      Node wanted = graph.apply(wantedParent, words.get(i).asChild);
      scores.add(
          addDistances(
              graph,
              graph.dots(graph.slice(wanted, 0, width), parents),
              graph.slice(wanted, width, SIGNED_BANDS),
              i));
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

  private Node relationScores(Graph graph, Encoded child, Encoded parent) {
    return graph.apply(labeller, graph.relu(graph.apply(arc, child.asChild, parent.asParent)));
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }
}
