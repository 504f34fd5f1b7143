package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.ResolvedMention;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class PathsTest {
  private static Span at(int position) {
    return new Span(position, position + 1);
  }

  /** {@code chances} has one for each earlier mention, and a last one for a new entity. */
  private static Mention linked(int antecedent, double probability, float... chances) {
    Span span = at(chances.length - 1);
    return new ResolvedMention(
        "x",
        span,
        span,
        MentionKind.PRONOUN,
        antecedent < 0 ? Optional.empty() : Optional.of(at(antecedent)),
        antecedent < 0 ? OptionalDouble.empty() : OptionalDouble.of(probability),
        List.of(),
        Leaning.of(PathsTest::at, chances));
  }

  @Test
  void aWayMayLeadBackToADescriptionAndOnToTheName() {
    Paths paths =
        new Paths(
            List.of(linked(-1, 0, 1), linked(0, 0.9, 1, 0), linked(0, 0.8, 1, 0, 0)), i -> i == 2);
    assertThat(paths.best(paths::link, Math::min)).containsExactly(0.8, 0.8, 1);
  }

  /** The mention at 1 is of another entity. */
  @Test
  void aRunKeepsTheDoubtOfItsFirstLinkUnlessItLeansOnTheNameAgain() {
    Paths paths =
        new Paths(
            List.of(
                linked(-1, 0, 1),
                linked(0, 0.5, 0.5f, 0.5f, 0),
                linked(2, 1, 0, 0, 1, 0),
                linked(3, 1, 0.2f, 0, 0, 0.3f, 0.5f)),
            i -> i == 0);
    assertThat(paths.all()).containsExactly(new double[] {1, 0.5, 0.5, 0.7}, within(1e-6));
  }
}
