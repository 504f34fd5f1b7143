package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.KnownEntity;
import dev.referent.core.internal.engine.Links;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConstraintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          one-gender   | [He] sang. [She] left.
          one-gender   | [Mr. Vale] sang. [She] left.
          one-gender   | [他]来了。[她]走了。
          rival-titles | [Mrs. Vale] sang. [Miss Vale] left.
          unlike-names | [Peter Reed] sang. Rain fell. Hours passed. [David Marsh] left.
          """)
  void keepsApartWhatTheScoresWouldJoin(String constraint, String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.eager())).doesNotContain("=");
    assertThat(text.entities(text.eager(constraint))).doesNotContain(";");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[George Eliot] wrote. [She] was read.",
        "[Mrs. Vale] sang. Rain fell. Hours passed. [Clara Vale] left.",
        "[Peter Reed] sang. Rain fell. Hours passed. [Reed] left.",
      })
  void letsTheFormsOfOneThingJoin(String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.eager())).doesNotContain(";");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          narrator       | [I] sang. Then [I] left.
          quoted-speaker | "[I] am cold," said [Clara].
          quoted-speaker | [林小梅]说：“[我]很冷。”
          """)
  void joinsWhatTheScoresWouldKeepApart(String constraint, String marked) {
    Scripted text = new Scripted(marked);
    Links links = text.unwilling();
    assertThat(text.entities(links)).doesNotContain(";");
    assertThat(links.explanations().get(1).constraint()).contains(constraint);
    assertThat(text.entities(text.unwilling(constraint))).doesNotContain("=");
  }

  @Test
  void knownEntitiesJoinByTheirNamesAndStayApart() {
    Scripted text =
        new Scripted("[Norvik] grew. [Talo] shrank. [The Shop] hired.")
            .knowing(
                new KnownEntity("1", "Norvik", List.of("The Shop")),
                new KnownEntity("2", "Talo", List.of()));
    assertThat(text.entities(text.eager())).isEqualTo("Norvik = The Shop; Talo");
    assertThat(text.entities(text.unwilling())).isEqualTo("Norvik = The Shop; Talo");
    assertThat(text.entities(text.eager("known-names"))).isEqualTo("Norvik = Talo = The Shop");
  }

  @Test
  void givenSpeakersOwnTheirIAndEachOthersYou() {
    Scripted text = new Scripted("[I] rang.\n[I] heard [you].").saidBy("Ines", "Tomas");
    assertThat(text.entities(text.eager())).isEqualTo("I = you; I");
    assertThat(text.entities(text.eager("given-speakers"))).isEqualTo("I = I = you");
  }
}
