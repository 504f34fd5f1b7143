package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.Characters;
import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Lexicon;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.network.BiLstm;
import dev.referent.learning.internal.network.Dense;
import dev.referent.learning.internal.network.Embeddings;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Node;
import dev.referent.learning.internal.network.Parameters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the words of a sentence and the names among them: a BiLSTM over glyphs, under a CRF. */
public final class GlyphNetwork {
  private static final int INPUT_WIDTH = 64;
  private static final int LSTM_WIDTH = 32;
  private static final int LONGEST_LISTED_WORD = 6;
  private static final int MOST_CACHED = 10_000;
  private static final float DROPOUT = 0.2f;
  private static final Node ONE = Node.constant(new float[] {1});

  private final Parameters parameters;
  private final Lexicon lexicon;
  private final Dense vectorInput;
  private final Embeddings featureInput;
  private final BiLstm context;
  private final Dense output;
  private final Dense transitions;
  private final Map<String, Node> projected = new ConcurrentHashMap<>();
  private final boolean trained;

  private GlyphNetwork(Parameters parameters, Lexicon lexicon, boolean trained) {
    this.parameters = parameters;
    this.lexicon = lexicon;
    this.trained = trained;
    vectorInput = parameters.dense(lexicon.vectors().width(), INPUT_WIDTH);
    featureInput = parameters.embeddings(INPUT_WIDTH, 6, 0.25f);
    context = new BiLstm(parameters, INPUT_WIDTH, LSTM_WIDTH);
    output = parameters.dense(2 * LSTM_WIDTH + INPUT_WIDTH, GlyphLabels.count());
    transitions = parameters.dense(1, GlyphLabels.CHAIN.transitions());
  }

  public static GlyphNetwork untrained(Parameters fresh, Lexicon lexicon) {
    return new GlyphNetwork(fresh, lexicon, false);
  }

  public static GlyphNetwork read(BinaryReader in, Lexicon lexicon) {
    return new GlyphNetwork(Parameters.stored(in), lexicon, true);
  }

  public void write(BinaryWriter out) {
    parameters.write(out);
  }

  /** Each glyph's label, as {@link GlyphLabels} defines them. */
  public int[] label(Graph graph, List<Glyph> sentence) {
    return GlyphLabels.CHAIN.best(
        scores(graph, sentence), graph.apply(transitions, ONE), GlyphLabels.possible(sentence));
  }

  /** {@code right} holds, for each glyph, the set of labels that its corpus does not rule out. */
  public void addLoss(Graph graph, List<Glyph> sentence, int[] right) {
    int[] possible = new int[right.length];
    Arrays.fill(possible, GlyphLabels.ANY);
    GlyphLabels.CHAIN.addLoss(
        scores(graph, sentence), graph.apply(transitions, ONE), possible, right);
  }

  private List<Node> scores(Graph graph, List<Glyph> sentence) {
    Features[] features = new Features[sentence.size()];
    Arrays.setAll(features, i -> neighbours(sentence, i));
    addListedWords(sentence, features);
    List<Node> inputs = new ArrayList<>(features.length);
    for (int i = 0; i < features.length; i++) {
      inputs.add(
          graph.dropout(
              graph.sum(featureInput, features[i], pretrained(graph, sentence.get(i).folded())),
              DROPOUT));
    }
    List<Node> states = context.apply(graph, inputs);
    List<Node> scores = new ArrayList<>(features.length);
    for (int i = 0; i < features.length; i++) {
      scores.add(graph.apply(output, graph.dropout(states.get(i), DROPOUT), inputs.get(i)));
    }
    return scores;
  }

  private Node pretrained(Graph graph, String glyph) {
    Node node = projected.get(glyph);
    if (node == null) {
      node = graph.apply(vectorInput, Node.constant(lexicon.vectorOf(glyph)));
      if (trained && glyph.length() == 1 && projected.size() < MOST_CACHED) {
        projected.put(glyph, node);
      }
    }
    return node;
  }

  private Features neighbours(List<Glyph> sentence, int index) {
    String glyph = sentence.get(index).folded();
    Features features = new Features();
    features.add("glyph", glyph);
    features.add("shape", Characters.shape(glyph));
    features.add("after", index == 0 ? "" : sentence.get(index - 1).folded(), glyph);
    features.add(
        "before", glyph, index + 1 == sentence.size() ? "" : sentence.get(index + 1).folded());
    features.addIf(lexicon.gazetteer().entry(glyph).is(Entry.Flag.SURNAME), "surname");
    return features;
  }

  /** Tells each glyph of the dictionary's words that start at it, end at it or run through it. */
  private void addListedWords(List<Glyph> sentence, Features[] features) {
    for (int first = 0; first < features.length; first++) {
      String word = sentence.get(first).folded();
      for (int last = first + 1;
          last < Math.min(features.length, first + LONGEST_LISTED_WORD);
          last++) {
        word = word.concat(sentence.get(last).folded());
        Entry entry = lexicon.gazetteer().entry(word);
        if (entry.isListed()) {
          int kind = entry.summary() * LONGEST_LISTED_WORD + Math.min(3, last - first);
          features[first].add("starts", kind);
          features[last].add("ends", kind);
          for (int inside = first + 1; inside < last; inside++) {
            features[inside].add("inside", kind);
          }
        }
      }
    }
  }
}
