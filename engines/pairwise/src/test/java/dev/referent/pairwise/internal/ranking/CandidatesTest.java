package dev.referent.pairwise.internal.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.decoder.internal.EntityState;
import dev.referent.pairwise.internal.Marked;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.List;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  @Test
  void candidatesStayFewAndStillReachAnOldName() {
    Discourse discourse =
        Marked.discourse(
            "[1 Ines Varga] sang. "
                + "[2 The pump] hit [3 a wall] and [2 it] broke. ".repeat(300)
                + "We thanked [1 Mrs. Varga].");
    Candidates candidates = new Candidates(discourse, RankerShape.THOROUGH);
    List<Pair> pairs = List.of();
    for (Markable mention : discourse.mentions()) {
      pairs = candidates.of(mention);
      assertThat(pairs.stream().map(pair -> pair.antecedent().index()).toList())
          .hasSizeLessThan(80)
          .doesNotHaveDuplicates()
          .allMatch(index -> index < mention.index());
      candidates.add(new EntityState<>(mention));
    }
    assertThat(pairs).anyMatch(pair -> pair.antecedent().index() == 0);
  }
}
