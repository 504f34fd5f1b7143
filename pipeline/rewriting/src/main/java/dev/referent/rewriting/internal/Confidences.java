package dev.referent.rewriting.internal;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.languages.internal.rewriting.Source;
import dev.referent.learning.internal.Softmax;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How surely each of an entity's mentions means the same as the one that is copied. For a pronoun
 * it is a logistic curve over its {@link Sign}s, whose weights the model brings.
 */
final class Confidences {
  private final Chain chain;
  private final Analysis analysis;
  private final Map<String, Double> weights;
  private final double[] weakest;
  private final double[] product;
  private final int[] lastAnchor;
  private final int[] lastNoun;
  private final double strangers;
  private final double otherNames;

  Confidences(Chain chain, Analysis analysis, Map<String, Double> weights) {
    this.chain = chain;
    this.analysis = analysis;
    this.weights = weights;
    int size = chain.entity().mentions().size();
    lastAnchor = latest(size, chain::isAnchor);
    lastNoun = latest(size, i -> !chain.phrase(i).isPronoun());
    weakest = alongTheLinks(Math::min);
    product = alongTheLinks((way, link) -> way * link);
    strangers = shareThatAreNoAnchors(i -> !chain.phrase(i).isPronoun());
    otherNames = shareThatAreNoAnchors(i -> chain.phrase(i).isName());
  }

  double of(int mention) {
    if (!isFitted(mention)) {
      return weakest[mention];
    }
    double logOdds = 0;
    for (Sign sign : Sign.values()) {
      logOdds += weights.getOrDefault(sign.label(), sign.usualWeight) * sign.of(this, mention);
    }
    return Softmax.sigmoid(logOdds);
  }

  /** The user's own clusters are certain, and a noun has words of its own to go by. */
  boolean isFitted(int mention) {
    return chain.phrase(mention).isPronoun() && weakest[mention] > 0 && isGuessed(mention);
  }

  /** Whether a model made its link, or one on the way to the name. */
  boolean isGuessed(int mention) {
    return chain.entity().mentions().get(mention).probability().isPresent() || weakest[mention] < 1;
  }

  double[] signs(int mention) {
    return Stream.of(Sign.values()).mapToDouble(sign -> sign.of(this, mention)).toArray();
  }

  /**
   * Joins the links on the way to a mention with the copy's words. A link's probability is pooled
   * over its entity, so such a mention directly before counts as its antecedent.
   */
  private double[] alongTheLinks(DoubleBinaryOperator join) {
    List<Mention> mentions = chain.entity().mentions();
    Map<Span, Integer> positions = new HashMap<>();
    double[] sure = new double[mentions.size()];
    int[] antecedents = new int[sure.length];
    for (int i = 0; i < sure.length; i++) {
      positions.put(mentions.get(i).span(), i);
      antecedents[i] = mentions.get(i).antecedent().map(positions::get).orElse(-1);
      if (lastAnchor[i] == i) {
        sure[i] = i == 0 ? link(i) : 1;
      } else if (antecedents[i] >= 0) {
        int way = lastAnchor[i] == i - 1 ? i - 1 : antecedents[i];
        sure[i] = join.applyAsDouble(sure[way], link(i));
      }
    }
    for (int i = sure.length - 1; i > 0; i--) {
      if (antecedents[i] >= 0) {
        sure[antecedents[i]] = Math.max(sure[antecedents[i]], join.applyAsDouble(sure[i], link(i)));
      }
    }
    return sure;
  }

  private double link(int mention) {
    return chain.entity().mentions().get(mention).probability().orElse(1);
  }

  /** For each mention, the last one up to it that passes, or -1. */
  private static int[] latest(int size, IntPredicate test) {
    int[] latest = new int[size];
    Arrays.setAll(latest, i -> test.test(i) ? i : i == 0 ? -1 : latest[i - 1]);
    return latest;
  }

  private double shareThatAreNoAnchors(IntPredicate among) {
    return IntStream.range(0, lastAnchor.length)
        .filter(among)
        .mapToDouble(i -> lastAnchor[i] == i ? 0 : 1)
        .average()
        .orElse(0);
  }

  /**
   * What speaks for or against a name. The usual weights serve a model that states none: they are
   * the mean of those that fit the English neural and pairwise models of 0.1.0 on dev.
   */
  enum Sign {
    BIAS(1.2),
    WEAKEST_LINK(0.13),
    ALL_LINKS(0.58),
    OWN_LINK(0.05),
    NAME_COMES_LATER(-0.34),
    WORDS_SINCE_THE_NAME(-0.3),
    MENTIONS_SINCE_THE_NAME(0.49),
    OTHER_NOUN_SINCE_THE_NAME(-0.26),
    OTHER_NOUNS(-0.39),
    OTHER_NAMES(0.34),
    DESCRIPTION(-0.24),
    NEITHER_HE_NOR_SHE(-0.33),
    PLURAL(0.11),
    POSSESSIVE(0.11),
    QUOTED(-0.17),
    GROUP(0);

    private static final double LEAST_DOUBT = 0.003;

    final double usualWeight;

    Sign(double usualWeight) {
      this.usualWeight = usualWeight;
    }

    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private double of(Confidences all, int mention) {
      Chain chain = all.chain;
      Source copy = chain.best();
      Phrase pronoun = chain.phrase(mention);
      Gender gender = pronoun.agreement().gender();
      int anchor = all.lastAnchor[mention];
      return switch (this) {
        case BIAS -> 1;
        case WEAKEST_LINK -> logOdds(all.weakest[mention]);
        case ALL_LINKS -> logOdds(all.product[mention]);
        case OWN_LINK -> logOdds(anchor < 0 ? all.weakest[mention] : all.link(mention));
        case NAME_COMES_LATER -> one(anchor < 0);
        case WORDS_SINCE_THE_NAME ->
            anchor < 0 ? 0 : Math.log1p(Math.abs(pronoun.head() - chain.phrase(anchor).head()));
        case MENTIONS_SINCE_THE_NAME -> anchor < 0 ? 0 : Math.log1p(mention - anchor);
        case OTHER_NOUN_SINCE_THE_NAME -> one(all.lastNoun[mention] > anchor);
        case OTHER_NOUNS -> all.strangers;
        case OTHER_NAMES -> all.otherNames;
        case DESCRIPTION -> one(copy != null && copy.rank() != Source.Rank.NAME);
        case NEITHER_HE_NOR_SHE -> one(gender != Gender.MALE && gender != Gender.FEMALE);
        case PLURAL -> one(pronoun.agreement().number() == GrammaticalNumber.PLURAL);
        case POSSESSIVE -> one(pronoun.pronoun().use() == Pronoun.Use.POSSESSIVE);
        case QUOTED -> one(all.analysis.quotationAt(pronoun.head()) >= 0);
        case GROUP -> one(!chain.entity().members().isEmpty());
      };
    }

    private static double logOdds(double probability) {
      return Softmax.logOdds(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, probability)));
    }

    private static double one(boolean holds) {
      return holds ? 1 : 0;
    }
  }
}
