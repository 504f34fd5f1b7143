package dev.referent.core.internal.engine;

import dev.referent.core.Explanation;
import dev.referent.core.Span;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The one implementation of {@link Explanation}. */
public record Reasons(
    Span mention,
    Optional<Span> antecedent,
    Optional<String> constraint,
    double newEntityScore,
    List<Rival> rivals,
    Scale scale)
    implements Explanation {

  public Reasons {
    rivals = List.copyOf(rivals);
  }

  /** By scores. The antecedent is filled in once every rule has had its say. */
  public Reasons(Span mention, double newEntityScore, List<Rival> rivals) {
    this(mention, Optional.empty(), Optional.empty(), newEntityScore, rivals, Scale.SCORE);
  }

  /** The one implementation of {@link Explanation.Rival}. */
  public record Scored(
      Span span, double score, OptionalDouble probability, List<Contribution> contributions)
      implements Rival {

    public Scored {
      contributions = List.copyOf(contributions);
    }

    public Scored(Span span, double score, double probability, List<Contribution> contributions) {
      this(span, score, OptionalDouble.of(probability), contributions);
    }
  }

  /** The one implementation of {@link Explanation.Contribution}. */
  public record Share(String feature, String value, double weight) implements Contribution {}
}
