package dev.referent.core.internal.engine;

import dev.referent.core.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a mention was linked, or was not.
 *
 * @param antecedent null where the mention starts an entity
 * @param newEntityScore the score of starting an entity, on the rivals' scale
 * @param rivals the strongest candidates, the chosen one first if there is one
 */
public record Explanation(
    Span mention,
    @Nullable Span antecedent,
    double newEntityScore,
    List<Rival> rivals,
    Scale scale) {
  /** What the scores are. A distance has no probability, and a new entity's is the radius. */
  public enum Scale {
    SCORE,
    DISTANCE
  }

  public Explanation(
      Span mention, @Nullable Span antecedent, double newEntityScore, List<Rival> rivals) {
    this(mention, antecedent, newEntityScore, rivals, Scale.SCORE);
  }

  /**
   * A candidate antecedent.
   *
   * @param probability the chance that a link to it is right
   * @param contributions largest in size first; they add up to the score
   */
  public record Rival(
      Span span, double score, double probability, List<Contribution> contributions) {}

  /** One feature's share of a score. */
  public record Contribution(String feature, String value, double weight) {}
}
