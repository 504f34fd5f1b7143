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
          other-first-names  | [John Reed] sang. [James Reed] left.
          siblings           | [张建国]来了。[张建军]走了。
          generations        | [John Reed Sr.] sang. [John Reed Jr.] left.
          designators        | [The AirPure 300] hums. [An AirPure 500] rattles.
          designators        | [Vitamin C] is cheap. [Vitamin D] is not.
          designators        | [维生素C]很便宜。[维生素D]很贵。
          designators        | [3号楼]很旧。[5号楼]很新。
          pair-and-member    | [Clara and Peter] sang. [Clara] left.
          subject-and-object | [The pilot] blamed [him].
          """)
  void keepsApartWhatTheScoresWouldJoin(String constraint, String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.eager())).doesNotContain("=");
    assertThat(text.entities(text.eager(constraint))).doesNotContain(";");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[William Reed] sang. [Bill Reed] left.",
        "[J. Robert Reed] sang. [Robert Reed] left.",
        "[The AirPure 300] hums. [The AirPure] rattles. [Our AirPure 300] leaks.",
        "[Norvik Ltd.] grew. [Norvik Limited] hired.",
        "[北京大学]很大。[北大]很老。",
        "[The pilot] blamed [himself].",
        "[The pilot] betook [him] to bed.",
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

  @ParameterizedTest
  @ValueSource(strings = {"[Julia]: [She] needs a week.", "[She] needs a week, says [Julia]."})
  void aSpeakerIsNotTheSheOfHerTurn(String marked) {
    Scripted text = new Scripted(marked).saidBy("Julia");
    assertThat(text.entities(text.eager())).doesNotContain("=");
    assertThat(text.entities(text.eager("speaker-and-third-person"))).doesNotContain(";");
  }
}
