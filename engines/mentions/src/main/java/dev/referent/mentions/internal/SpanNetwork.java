package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.BiLstm;
import dev.referent.learning.internal.network.Dense;
import dev.referent.learning.internal.network.Embeddings;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Node;
import dev.referent.learning.internal.network.Parameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gives each span of a sentence its chance of being a mention in one scheme. */
final class SpanNetwork {
  private static final int LONGEST_MENTION = 60;
  private static final int MOST_PIECES = 3;
  private static final int TOKEN_WIDTH = 64;

  private static final int LSTM_WIDTH = 24;
  private static final int SPAN_WIDTH = 48;
  private static final float DROPOUT = 0.25f;
  // Only a token that may open a mention is paired with one that may close it.
  private static final double LEAST_EDGE_PROBABILITY = 0.02;
  // What it costs to find a noun phrase that a partly labelled text leaves open.
  private static final float OPEN_WEIGHT = 0.03f;
  private static final double NEGLIGIBLE_ERROR = 0.002;

  record Scored(int first, int last, int head, float probability) {
    Range range() {
      return new Range(first, last);
    }
  }

  private record Candidate(int first, int last, int head, Node score) {}

  private final Parameters parameters;
  private final Language language;
  private final Dense tokenInput;
  private final Embeddings tokenFeatures;
  private final BiLstm context;
  private final Dense edges;
  private final Dense asFirst;
  private final Dense asLast;
  private final Dense asHead;
  private final Embeddings spanFeatures;
  private final Dense output;

  SpanNetwork(Parameters parameters, Language language) {
    this.parameters = parameters;
    this.language = language;
    tokenInput = parameters.dense(language.contextWidth() + language.vectorWidth(), TOKEN_WIDTH);
    tokenFeatures = parameters.embeddings(TOKEN_WIDTH, 4, 0.2f);
    context = new BiLstm(parameters, TOKEN_WIDTH, LSTM_WIDTH);
    edges = parameters.dense(2 * LSTM_WIDTH, 2);
    asFirst = parameters.dense(2 * LSTM_WIDTH, SPAN_WIDTH);
    asLast = parameters.dense(2 * LSTM_WIDTH, SPAN_WIDTH);
    asHead = parameters.dense(2 * LSTM_WIDTH + TOKEN_WIDTH, SPAN_WIDTH);
    spanFeatures = parameters.embeddings(SPAN_WIDTH, 10, 0.1f);
    output = parameters.dense(SPAN_WIDTH, 1);
  }

  Parameters parameters() {
    return parameters;
  }

  void write(BinaryWriter out) {
    parameters.write(out);
  }

  List<Scored> score(Analysis analysis, int sentence) {
    return new Pass(Graph.PREDICTING, analysis, sentence)
        .candidates(Set.of()).stream()
            .map(
                span ->
                    new Scored(
                        span.first,
                        span.last,
                        span.head,
                        (float) Softmax.sigmoid(span.score.value()[0])))
            .toList();
  }

  void addLoss(Graph graph, Analysis analysis, int sentence, Set<Range> mentions, boolean partial) {
    Pass pass = new Pass(graph, analysis, sentence);
    boolean[][] isEdge = new boolean[pass.edgeScores.size()][2];
    for (Range mention : mentions) {
      isEdge[mention.first() - pass.start][0] = true;
      isEdge[mention.last() - pass.start][1] = true;
    }
    for (Candidate span : pass.candidates(mentions)) {
      boolean marked = mentions.contains(new Range(span.first, span.last));
      boolean open = partial && !marked && isLeftOpen(analysis, span, mentions);
      addLogLoss(span.score, 0, marked, open ? OPEN_WEIGHT : 1);
      if (open && span.score.value()[0] > 0) {
        isEdge[span.first - pass.start][0] = true;
        isEdge[span.last - pass.start][1] = true;
      }
    }
    for (int i = 0; i < isEdge.length; i++) {
      addLogLoss(pass.edgeScores.get(i), 0, isEdge[i][0], 1);
      addLogLoss(pass.edgeScores.get(i), 1, isEdge[i][1], 1);
    }
  }

  /** Whether it could be a singleton: a name or whole noun phrase, at odds with nothing marked. */
  private boolean isLeftOpen(Analysis analysis, Candidate span, Set<Range> marked) {
    Range range = new Range(span.first, span.last);
    String tag = analysis.tag(span.head);
    return (language.isNameTag(tag) || (isNoun(tag) && !isNoun(analysis.tag(span.last + 1))))
        && marked.stream()
            .noneMatch(
                other ->
                    range.crosses(other)
                        || language.head(analysis, other.first(), other.last()) == span.head);
  }

  private static boolean isNoun(String tag) {
    return tag.startsWith("N");
  }

  private static void addLogLoss(Node scores, int index, boolean truth, float weight) {
    double error = Softmax.sigmoid(scores.value()[index]) - (truth ? 1 : 0);
    if (Math.abs(error) > NEGLIGIBLE_ERROR) {
      scores.gradient()[index] += weight * (float) error;
    }
  }

  /** The network's run over one sentence. */
  private final class Pass {
    private final Graph graph;
    private final Analysis analysis;
    private final int start;
    private final Features features = new Features();
    private final List<Node> tokens = new ArrayList<>();
    private final List<Node> states;
    private final List<Node> edgeScores;

    Pass(Graph graph, Analysis analysis, int sentence) {
      this.graph = graph;
      this.analysis = analysis;
      start = analysis.sentenceStart(sentence);
      for (int i = start; i < analysis.sentenceEnd(sentence); i++) {
        Token token = analysis.token(i);
        Node vectors =
            graph.apply(
                tokenInput,
                graph.dropout(Node.constant(token.contextVector()), DROPOUT),
                graph.dropout(Node.constant(token.word().vector()), DROPOUT));
        tokens.add(
            graph.dropout(
                graph.relu(
                    graph.sum(tokenFeatures, SpanFeatures.ofToken(analysis, i, features), vectors)),
                DROPOUT));
      }
      states = context.apply(graph, tokens);
      edgeScores = states.stream().map(state -> graph.apply(edges, state)).toList();
    }

    List<Candidate> candidates(Set<Range> always) {
      int size = tokens.size();
      boolean[] opens = new boolean[size];
      boolean[] closes = new boolean[size];
      double least = Softmax.logOdds(LEAST_EDGE_PROBABILITY);
      for (int i = 0; i < size; i++) {
        opens[i] = edgeScores.get(i).value()[0] > least;
        closes[i] = edgeScores.get(i).value()[1] > least;
      }
      for (Range range : always) {
        opens[range.first() - start] = true;
        closes[range.last() - start] = true;
      }
      Node[] lasts = new Node[size];
      Node[] heads = new Node[size];
      List<Candidate> candidates = new ArrayList<>();
      for (int first = 0; first < size; first++) {
        Node opening = opens[first] ? graph.apply(asFirst, states.get(first)) : null;
        for (int last = first;
            opening != null && last < Math.min(size, first + LONGEST_MENTION);
            last++) {
          // A span made of many pieces of the parse is next to never a mention.
          if (closes[last]
              && SpanFeatures.pieces(analysis, start + first, start + last) <= MOST_PIECES) {
            int head = language.head(analysis, start + first, start + last) - start;
            lasts[last] = lasts[last] != null ? lasts[last] : graph.apply(asLast, states.get(last));
            heads[head] =
                heads[head] != null
                    ? heads[head]
                    : graph.apply(asHead, states.get(head), tokens.get(head));
            Node hidden =
                graph.sum(
                    spanFeatures,
                    SpanFeatures.ofSpan(
                        analysis, start + first, start + last, start + head, features),
                    opening,
                    lasts[last],
                    heads[head]);
            candidates.add(
                new Candidate(
                    start + first,
                    start + last,
                    start + head,
                    graph.apply(output, graph.relu(hidden))));
          }
        }
      }
      return candidates;
    }
  }
}
