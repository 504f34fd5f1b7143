package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Explanation;
import dev.referent.core.KnownEntity;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DecoderTest {
  private static final Scripted STORY =
      new Scripted(
              "[I] met [Mrs. Vale] and [Tomas Reed]. \"[I] am late,\" [he] told [her]. [Miss Vale]"
                  + " saw [me]. [She] phoned Norvik. \"[I] know [them],\" said [Tom].")
          .knowing(
              new KnownEntity("1", "Tomas Reed", List.of("Tom")),
              new KnownEntity("2", "Norvik", List.of()));

  private static Links atRandom(long seed, String... without) {
    Random random = new Random(seed);
    return STORY.decode((earlier, later) -> random.nextInt(9) - 4, without);
  }

  @Test
  void anEntitysOffersArePooledAndItsRivalsKept() {
    Scripted text = new Scripted("[A pump] hummed, and [it] leaked. [A valve] stuck. [It] broke.");
    int[][] scores = {{}, {9}, {-9, -9}, {4, 4, 4}};
    Links links = text.decode((earlier, later) -> scores[later][earlier]);

    assertThat(text.entities(links)).isEqualTo("A pump = it = It; A valve");
    List<LinkedMention.Rival> rivals = links.mentions().get(3).rivals();
    assertThat(rivals.stream().map(rival -> text.words(rival.antecedent())))
        .containsExactly("A pump", "A valve");
    assertThat(rivals.get(0).probability()).isCloseTo(0.66f, within(0.01f));
    assertThat(rivals.get(1).probability()).isCloseTo(0.33f, within(0.01f));
  }

  @Property(tries = 60, seed = "1")
  void explanationsNameTheFinalLinksAndWhatOverruledTheScores(@ForAll long seed) {
    Links links = atRandom(seed);
    assertThat(links.explanations()).hasSameSizeAs(links.mentions());
    for (int i = 0; i < links.mentions().size(); i++) {
      int antecedent = links.mentions().get(i).antecedent();
      Explanation explanation = links.explanations().get(i);
      assertThat(antecedent).isLessThan(i);
      assertThat(explanation.antecedent().orElse(null))
          .isEqualTo(antecedent < 0 ? null : links.mentions().get(antecedent).span());
      if (explanation.constraint().isEmpty()) {
        assertThat(explanation.antecedent())
            .isEqualTo(
                explanation.rivals().stream()
                    .findFirst()
                    .filter(rival -> rival.probability().orElseThrow() >= 0.5)
                    .map(Explanation.Rival::span));
      }
    }
  }

  @Property(tries = 60, seed = "1")
  void eachKnownEntityIsExactlyOneEntity(@ForAll long seed) {
    Links links = atRandom(seed);
    assertThat(
            LinkedMention.spanClusters(links.mentions()).stream()
                .map(
                    cluster ->
                        cluster.stream()
                            .filter(links.identities()::containsKey)
                            .map(STORY::words)
                            .toList())
                .filter(names -> !names.isEmpty()))
        .containsExactlyInAnyOrder(List.of("Tomas Reed", "Tom"), List.of("Norvik"));
  }
}
