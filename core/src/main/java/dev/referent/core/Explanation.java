package dev.referent.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Why a mention was linked, or was not. Immutable, and not for users to implement. */
public interface Explanation {
  Span mention();

  /** What {@link Mention#antecedent()} gives for it. */
  Optional<Span> antecedent();

  /** The name of the constraint that placed the mention against the scores, if one did. */
  Optional<String> constraint();

  /** The score that starting an entity had, on the rivals' scale; for distances, the radius. */
  double newEntityScore();

  /** The strongest candidates, the engine's choice first. */
  List<Rival> rivals();

  Scale scale();

  /** How to read the scores. */
  enum Scale {
    /** The higher wins. */
    SCORE,
    /** The lower wins. */
    DISTANCE
  }

  /** A candidate antecedent. */
  interface Rival {
    Span span();

    double score();

    /** The chance that a link to it is right; empty for a distance. */
    OptionalDouble probability();

    /** They add up to the score, and the largest in size comes first. */
    List<Contribution> contributions();
  }

  /** One feature's share of a score. */
  interface Contribution {
    String feature();

    /** What the feature saw; empty if it has no value. */
    String value();

    double weight();
  }
}
