package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import org.junit.jupiter.api.Test;

class StandInsTest {
  private static Rewrite rewrite(String marked, double... probabilities) {
    return Marked.rewrite(Marked.guessed(marked, probabilities), RewriteOptions.defaults());
  }

  @Test
  void aSureDescriptionStandsInForADoubtfulName() {
    String marked = "{1Peter} came. {1The doctor} sat down. {1He} sighed.";
    assertThat(rewrite(marked, 0, 0.99, 0.99).text()).endsWith("Peter sighed.");

    Rewrite doubtful = rewrite(marked, 0, 0.45, 0.99);
    assertThat(doubtful.text()).endsWith("The doctor sighed.");
    assertThat(doubtful.edits().get(0).confidence()).isGreaterThan(0.9);
    assertThat(doubtful.unresolved()).isEmpty();

    Rewrite unsure = rewrite(marked, 0, 0.45, 0.5);
    assertThat(unsure.edits()).isEmpty();
    assertThat(unsure.unresolved()).hasSize(1);
  }

  @Test
  void anEpithetStandsInOnlyIfTheTextKeepsToIt() {
    assertThat(rewrite("{1Peter} came. {1The old fool} sat. {1He} sighed.", 0, 0.45, 0.99).edits())
        .isEmpty();
    assertThat(
            rewrite(
                    "{1Peter} came. {1The old man} sat. {1The old man} ate. {1He} sighed.",
                    0,
                    0.45,
                    0.99,
                    0.99)
                .text())
        .endsWith("The old man sighed.");
  }

  @Test
  void whatASpeakerCallsSomebodyStaysInTheSpeech() {
    String marked = "{1Peter} came. \"Look at {1the rascal},\" Anne said. {1He} sighed.";
    assertThat(rewrite(marked, 0, 0.45, 0.99).edits()).isEmpty();
  }
}
