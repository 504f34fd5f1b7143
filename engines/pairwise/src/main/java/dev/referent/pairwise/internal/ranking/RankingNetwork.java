package dev.referent.pairwise.internal.ranking;

import dev.referent.core.EntityType;
import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.Dense;
import dev.referent.learning.internal.network.Embeddings;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.network.Node;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.network.Vectors;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scores a mention's candidate antecedents against its starting a new entity. */
final class RankingNetwork {
  private static final float VECTOR_DROPOUT = 0.4f;
  private static final float MENTION_DROPOUT = 0.2f;
  private static final float[] ONE = {1};
  // A word's vector holds principal components, so its start holds most of it.
  private static final int GOVERNOR_WIDTH = 48;

  /** The parts of a mention's projection. OFFER times WISH says how two mentions fit. */
  private enum Role {
    ANTECEDENT,
    ANAPHOR,
    NEW_ENTITY,
    OFFER,
    WISH
  }

  /** What the network makes of one mention by itself. */
  record Described(
      Markable markable,
      Node typeScores,
      Node anaphor,
      Node wish,
      Node newEntity,
      Node antecedent,
      Node offer) {}

  private final Parameters parameters;
  private final FeatureSet features;
  private final RankerShape shape;
  private final List<String> types;
  private final Dense mentionInput;
  private final Embeddings mentionFeatures;
  private final Dense projection;
  private final Embeddings pairFeatures;
  private final Dense output;
  private final Dense typer;
  private final List<Optional<EntityType>> kinds;

  /** {@code types} are the training corpus's labels for entity types, if it has any. */
  RankingNetwork(
      Parameters parameters,
      Language language,
      FeatureSet features,
      RankerShape shape,
      List<String> types) {
    this.parameters = parameters;
    this.features = features;
    this.shape = shape;
    this.types = types;
    kinds = types.stream().map(language::typeOf).toList();
    int width = shape.width();
    mentionInput =
        parameters.dense(
            2 * language.contextWidth() + language.vectorWidth() + GOVERNOR_WIDTH, width);
    mentionFeatures = parameters.embeddings(width, 15, 0.15f);
    projection = parameters.dense(width, Role.values().length * width);
    pairFeatures = parameters.embeddings(width, 20, 0.05f);
    output = parameters.dense(1, width);
    typer = parameters.dense(width, Math.max(1, types.size()));
  }

  static RankingNetwork read(BinaryReader in, Language language, FeatureSet features) {
    return new RankingNetwork(
        Parameters.stored(in), language, features, RankerShape.read(in), in.getStrings());
  }

  void write(BinaryWriter out) {
    shape.write(out);
    parameters.write(out.putStrings(types));
  }

  Parameters parameters() {
    return parameters;
  }

  List<String> types() {
    return types;
  }

  RankerShape shape() {
    return shape;
  }

  /** The network's run over one document, whose mentions it must be shown in order. */
  final class Pass {
    private final Graph graph;
    private final Discourse discourse;
    private final int corpus;
    private final Node weights;
    private final Features values = new Features();
    private final List<Node> antecedents = new ArrayList<>();
    private final List<Node> offers = new ArrayList<>();

    /** {@code corpus} is 0 for the model's own scheme, and counts the auxiliary corpora from 1. */
    Pass(Graph graph, Discourse discourse, int corpus) {
      this.graph = graph;
      this.discourse = discourse;
      this.corpus = corpus;
      weights = graph.apply(output, Node.constant(ONE));
    }

    /** Depends on no link, so in predicting any thread may call it ahead of the decoder. */
    Described describe(Markable mention) {
      Node encoded = encode(mention);
      Node roles = graph.apply(projection, encoded);
      return new Described(
          mention,
          graph.apply(typer, encoded),
          graph.sum(pairFeatures, corpusFeature(), part(roles, Role.ANAPHOR)),
          part(roles, Role.WISH),
          graph.relu(part(roles, Role.NEW_ENTITY)),
          part(roles, Role.ANTECEDENT),
          part(roles, Role.OFFER));
    }

    Choice next(Described mention, List<Pair> pairs) {
      List<Node> hidden = new ArrayList<>(pairs.size() + 1);
      for (Pair pair : pairs) {
        int index = pair.antecedent().index();
        features.describe(pair, values.clear());
        hidden.add(
            graph.relu(
                graph.sum(
                    pairFeatures,
                    values,
                    mention.anaphor,
                    antecedents.get(index),
                    graph.product(offers.get(index), mention.wish))));
      }
      hidden.add(mention.newEntity);
      antecedents.add(mention.antecedent);
      offers.add(mention.offer);
      return new Choice(this, mention, pairs, hidden, graph.dots(weights, hidden));
    }

    private Node encode(Markable mention) {
      Analysis analysis = discourse.analysis();
      Phrase phrase = mention.phrase();
      int governor = mention.head().parent() < 0 ? phrase.head() : mention.head().parent();
      Node vectors =
          graph.apply(
              mentionInput,
              noisy(mention.head().contextVector()),
              noisy(analysis.token(phrase.last()).contextVector()),
              noisy(mention.head().word().vector()),
              noisy(Arrays.copyOf(analysis.token(governor).word().vector(), GOVERNOR_WIDTH)));
      Features own = corpusFeature();
      features.describe(discourse, mention, own);
      return graph.dropout(graph.relu(graph.sum(mentionFeatures, own, vectors)), MENTION_DROPOUT);
    }

    private Node part(Node roles, Role role) {
      return graph.slice(roles, role.ordinal() * shape.width(), shape.width());
    }

    private Node noisy(float[] vector) {
      return graph.dropout(Node.constant(vector), VECTOR_DROPOUT);
    }

    private Features corpusFeature() {
      Features own = new Features().clear();
      own.add("corpus", corpus);
      return own;
    }
  }

  /** One mention's scores: one for each pair, and last the score of a new entity. */
  final class Choice {
    private final Pass pass;
    private final Described mention;
    private final List<Pair> pairs;
    private final List<Node> hidden;
    private final Node scores;

    private Choice(Pass pass, Described mention, List<Pair> pairs, List<Node> hidden, Node scores) {
      this.pass = pass;
      this.mention = mention;

      this.pairs = pairs;
      this.hidden = hidden;
      this.scores = scores;
    }

    Node scores() {
      return scores;
    }

    @Nullable String type() {
      return types.isEmpty() ? null : types.get(Softmax.best(mention.typeScores.value()));
    }

    /**
     * A coarse label stands for any of the model's own for that type, as object does for animal.
     */
    void addTypeLoss(String label, boolean coarse) {
      Optional<EntityType> kind =
          coarse ? pass.discourse.language().typeOf(label) : Optional.empty();
      boolean[] right = new boolean[types.size()];
      for (int i = 0; i < right.length; i++) {
        right[i] = types.get(i).equals(label) || (kind.isPresent() && kind.equals(kinds.get(i)));
      }
      if (types.contains(label) || (kind.isPresent() && kinds.contains(kind))) {
        mention.typeScores.addCrossEntropy(right);
      }
    }

    /** With the active units held fixed the score is linear, so these shares add up to it. */
    List<Explanation.Contribution> contributions(int candidate) {
      float[] active = pass.weights.value().clone();
      for (int unit = 0; unit < active.length; unit++) {
        active[unit] *= Math.signum(hidden.get(candidate).value()[unit]);
      }
      int index = pairs.get(candidate).antecedent().index();
      List<Explanation.Contribution> shares = new ArrayList<>();
      shares.add(
          new Reasons.Share(
              "anaphor",
              "its own words, role and context",
              Vectors.dot(active, mention.anaphor.value())));
      shares.add(
          new Reasons.Share(
              "antecedent",
              "its own words, role and context",
              Vectors.dot(active, pass.antecedents.get(index).value())));
      shares.add(
          new Reasons.Share(
              "affinity",
              "how the two fit in meaning",
              Vectors.dot(
                  active, pass.graph.product(pass.offers.get(index), mention.wish).value())));
      Features labelled = Features.labelled();
      features.describe(pairs.get(candidate), labelled);
      for (int i = 0; i < labelled.size(); i++) {
        shares.add(
            new Reasons.Share(
                labelled.label(i).scope(),
                labelled.label(i).value(),
                Vectors.dot(active, pairFeatures.vectorOf(labelled.key(i)))));
      }
      shares.sort(Comparator.comparingDouble(share -> -Math.abs(share.weight())));
      return shares;
    }
  }
}
