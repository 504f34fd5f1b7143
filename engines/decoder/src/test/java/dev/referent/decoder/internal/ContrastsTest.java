package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.internal.engine.Links;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContrastsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[Clara's] mother] sang.",
        "[[Her] sister] sang.",
        "[She] listened to [Clara].",
        "[He] opened [Peter's] door.",
        "[Captain Dorn] came to dine with [Mr. Dorn].",
        "\"Sit down, [Peter],\" said [David]."
      })
  void partsADoubtfulLinkBetweenTwo(String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.decode((earlier, later) -> 1))).doesNotContain("=");
    assertThat(text.entities(text.decode((earlier, later) -> 1, "contrasts"))).contains("=");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[He] was known as [Peter].",
        "[She] remained [a popular choice].",
        "[Clara] took the dog with [her].",
        "Peter is [[his] own master]."
      })
  void leavesWhatMayBeOne(String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.decode((earlier, later) -> 1))).contains("=");
  }

  @Test
  void cutsTheWeakestLinkAndWeighsWhatFollowsAgain() {
    Scripted text =
        new Scripted(
            "[Laura] sat down. [Clara] talked, but [she] never listened to [Clara]. [She] slept.");
    double[][] scores = {{}, {-9}, {2, 2.5}, {-9, 9, -9}, {-9, -9, 9, -9}};
    Links links = text.decode((earlier, later) -> scores[later][earlier]);
    assertThat(text.entities(links)).isEqualTo("Laura = she = She; Clara = Clara");
    assertThat(links.explanations().get(2).constraint()).contains("contrasts");
  }

  @Test
  void aSureLinkOutweighsTheParse() {
    Scripted text = new Scripted("[She] listened to [Clara].");
    assertThat(text.entities(text.eager())).contains("=");
  }
}
