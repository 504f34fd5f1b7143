package dev.referent.rewriting.internal;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.rewriting.Source;
import dev.referent.learning.internal.Softmax;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How surely each of an entity's mentions means the same as the one that is copied. For a pronoun
 * it is the mean, in log odds, of two logistic curves over its {@link Sign}s, whose weights the
 * model brings.
 */
final class Confidences {
  // Off the log odds by sameness, for a model that was never fitted.
  private static final double CAUTION = 0.7;
  private static final int MOST_USES = 8;

  private final Chain chain;
  private final Analysis analysis;
  private final double[] weights;
  private final Paths paths;
  private final double[] weakest;

  private final double[] productOfNouns;
  private final double[] allPaths;
  private final int[] lastAnchor;
  private final int[] lastName;

  private final double strangers;
  private final double otherNames;
  private final double[] known;
  private final double caution;
  private final int uses;
  private final Sameness sameness;
  private final double[] withName;

  Confidences(Chain chain, Analysis analysis, Map<String, Double> stated) {
    this.chain = chain;
    this.analysis = analysis;
    weights = Stream.of(Sign.values()).mapToDouble(sign -> sign.weightIn(stated)).toArray();
    int size = chain.entity().mentions().size();
    lastAnchor = latest(size, chain::isAnchor);

    lastName = latest(size, i -> chain.phrase(i).isName());

    paths = new Paths(chain.entity().mentions(), i -> lastAnchor[i] == i);
    weakest = paths.best(paths::link, Math::min);

    productOfNouns =
        paths.best(i -> chain.phrase(i).isPronoun() ? 1 : paths.link(i), (way, link) -> way * link);
    allPaths = paths.all();
    strangers = shareThatAreNoAnchors(i -> !chain.phrase(i).isPronoun());
    otherNames = shareThatAreNoAnchors(i -> chain.phrase(i).isName());
    caution = stated.isEmpty() ? CAUTION : 0;
    uses = (int) IntStream.range(0, size).filter(this::isAnchor).limit(MOST_USES).count();
    sameness =
        new Sameness(
            IntStream.range(0, size).anyMatch(this::isFitted)
                ? chain.entity().mentions()
                : List.of());
    withName = sameness.withAny(this::isAnchor);
    known = IntStream.range(0, size).mapToDouble(this::weigh).toArray();
  }

  double of(int mention) {
    return known[mention];
  }

  /** That a fitted pronoun means the same as a near mention, by sameness alone. */
  double between(int pronoun, int other) {
    return Softmax.sigmoid(
        weights[Sign.BIAS_OF_SAMENESS.ordinal()]
            + weights[Sign.SAMENESS.ordinal()] * Sign.logOdds(sameness.between(pronoun, other))
            - caution);
  }

  boolean isAnchor(int mention) {
    return lastAnchor[mention] == mention;
  }

  private double weigh(int mention) {
    if (!isFitted(mention)) {
      return weakest[mention];
    }
    double bothCurves = -caution;
    for (Sign sign : Sign.values()) {
      bothCurves += weights[sign.ordinal()] * sign.of(this, mention);
    }
    return Softmax.sigmoid(bothCurves / 2);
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
   * What speaks for or against a name. None grows with the length of a run of pronouns, so a doubt
   * at its start stays to its end. The usual weights are one fit over the English models. They
   * serve a model that states none, and so have a cautious bias.
   */
  enum Sign {
    BIAS(0.25),
    WEAKEST_LINK(0.52),
    ALL_PATHS(0.2),
    OWN_LINK(0.04),
    LINKS_OF_NOUNS(0.12),
    NAME_COMES_LATER(-0.49),
    OTHER_NAME_SINCE_THE_NAME(-0.23),
    OTHER_NOUNS(-0.25),
    OTHER_NAMES(-0.87),
    DESCRIPTION(-0.1),
    NEITHER_HE_NOR_SHE(-0.35),
    PLURAL(0),
    QUOTED(-0.14),
    GROUP(-0.19),

    BIAS_OF_SAMENESS(-0.1),
    SAMENESS(0.7),
    USES_OF_THE_NAME(0.3);

    private static final double LEAST_DOUBT = 0.003;

    final double usualWeight;
    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Sign(double usualWeight) {
      this.usualWeight = usualWeight;
    }

    /** The signs make up two curves, each of which is fitted on its own. */
    boolean isOfSameness() {
      return compareTo(BIAS_OF_SAMENESS) >= 0;
    }

    boolean isBias() {
      return this == BIAS || this == BIAS_OF_SAMENESS;
    }

    private double weightIn(Map<String, Double> stated) {
      return stated.getOrDefault(label(), usualWeight);
    }

    String label() {
      return label;
    }

    private double of(Confidences all, int mention) {
      Chain chain = all.chain;
      Source copy = chain.best();
      Phrase pronoun = chain.phrase(mention);
      Gender gender = pronoun.agreement().gender();
      int anchor = all.lastAnchor[mention];
      return switch (this) {
        case BIAS, BIAS_OF_SAMENESS -> 1;
        case SAMENESS -> logOdds(all.withName[mention]);
        case USES_OF_THE_NAME -> Math.log(all.uses);
        case WEAKEST_LINK -> logOdds(all.weakest[mention]);

        case OWN_LINK -> logOdds(anchor < 0 ? all.weakest[mention] : all.paths.link(mention));
        case NAME_COMES_LATER -> one(anchor < 0);

        case OTHER_NOUNS -> all.strangers;
        case OTHER_NAMES -> all.otherNames;
        case DESCRIPTION -> one(copy != null && copy.rank() != Source.Rank.NAME);
        case NEITHER_HE_NOR_SHE -> one(gender != Gender.MALE && gender != Gender.FEMALE);
        case PLURAL -> one(pronoun.agreement().number() == GrammaticalNumber.PLURAL);

        case QUOTED -> one(all.analysis.quotationAt(pronoun.head()) >= 0);
        case GROUP -> one(chain.isNamedApart());
        case ALL_PATHS -> all.allPaths[mention] > 0 ? logOdds(all.allPaths[mention]) : 0;
        case LINKS_OF_NOUNS -> Math.log(Math.max(LEAST_DOUBT, all.productOfNouns[mention]));
        case OTHER_NAME_SINCE_THE_NAME -> one(all.lastName[mention] > anchor);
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
