package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.KnownEntity;
import dev.referent.core.internal.engine.Links;
import java.util.List;
import java.util.Map;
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
          rival-titles | [Miss Dorn] sang. [Dorn] left.
          other-members | [Clara and Peter] sang. [Laura and David] left.
          unlike-names | [Peter Reed] sang. Rain fell. Hours passed. [David Marsh] left.
          other-first-names  | [John Reed] sang. [James Reed] left.
          siblings           | [张建国]来了。[张建军]走了。
          generations        | [John Reed Sr.] sang. [John Reed Jr.] left.
          designators        | [The AirPure 300] hums. [An AirPure 500] rattles.
          designators        | [Vitamin C] is cheap. [Vitamin D] is not.
          designators        | [维生素C]很便宜。[维生素D]很贵。
          designators        | [3号楼]很旧。[5号楼]很新。
          designators        | [第一次战争]很短。[第二次战争]很长。
          designators        | [一号线]很旧。[二号线]很新。
          designators        | [甲公司]很大。[乙公司]很小。
          another-bearer     | [Peter Reed] sang. I know another [Peter Reed].
          another-bearer     | [周大川]来了。楼下还有另一个[周大川]。
          pair-and-member    | [Clara and Peter] sang. [Clara] left.
          subject-and-object | [The pilot] blamed [him].
          """)
  void keepsApartWhatTheScoresWouldJoin(String constraint, String marked) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.eager())).doesNotContain("=");
    assertThat(text.entities(text.eager(constraint))).doesNotContain(";");
  }

  @ParameterizedTest
  @CsvSource({
    "firm-and-product, [Norvik] grew. [Norvik Ledger] sold well., organization, object",
    "firm-and-product, [Norvik Ledger] sold well. [Norvik] grew., object, organization",
    "person-and-place, [Peter Reed] sang. [Japan] listened., person, place"
  })
  void keepsApartNamesOfOtherKinds(String constraint, String marked, String one, String other) {
    Scripted text = new Scripted(marked).typed(one, other);
    assertThat(text.entities(text.eager())).doesNotContain("=");
    assertThat(text.entities(text.eager(constraint))).contains("=");
    assertThat(text.entities(text.typed("organization", "organization").eager())).contains("=");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[William Reed] sang. [Bill Reed] left.",
        "[J. Robert Reed] sang. [Robert Reed] left.",
        "[The AirPure 300] hums. [The AirPure] rattles. [Our AirPure 300] leaks.",
        "[Norvik Ltd.] grew. [Norvik Limited] hired.",
        "[Peter Reed] sang. We want another [Peter Reed] song.",
        "[北京大学]很大。[北大]很老。",
        "[The pilot] blamed [himself].",
        "[The pilot] betook [him] to bed.",
        "[George Eliot] wrote. [She] was read.",
        "[Mrs. Vale] sang. Rain fell. Hours passed. [Clara Vale] left.",
        "[Peter Reed] sang. Rain fell. Hours passed. [Reed] left.",
        "[Mrs. Clara Dorn] sang. [Dorn] left.",
        "[Miss Anne] sang. [Anne] left.",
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
          defined-terms  | [Norvik Ltd] (the "Supplier") sells tea. [The Supplier's] van is red.
          defined-terms  | “Buyer” means [Talo Ltd]. [Buyer] pays.
          defined-terms  | Tenant: [Peter Reed]~[The Tenant] pays.
          defined-terms  | [The Alder Water Board] ([AWB]) met. [The AWB] voted.
          defined-terms  | [青禾茶业有限公司]（以下简称“[青禾]”）成立了。[青禾]卖茶。
          defined-terms  | 甲方（卖方）：[周大川]，[甲方]应当交货。
          defined-terms  | 承租方：[周大川]，[承租方]应当付款。
          defined-terms  | 上诉人[周大川]不服判决。[上诉人]请求改判。
          opening-pronoun | Before [he] could answer, [the porter] shut the gate.
          opening-pronoun | Despite [its] age, [the bridge] held.
          pet-names      | [William Dorn] runs the shop. [Bill] is never late.
          spellings      | [Nor-Vik] grew. We like [Norvik].
          narrator       | [I] sang. Then [I] left.
          quoted-speaker | "[I] am cold," said [Clara].
          quoted-speaker | [林小梅]说：“[我]很冷。”
          quoted-speaker | “[我]去哪儿了？”[沈月]问。
          """)
  void joinsWhatTheScoresWouldKeepApart(String constraint, String marked) {
    Scripted text = new Scripted(marked.replace("~", "\n\n"));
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
  void aKnownSurnameIsNotThatOfANamesakeWhoWasJustNamed() {
    Scripted text =
        new Scripted("[Peter Dorn] sang. [Dorn] bowed. [Clara Dorn] played. [Dorn] left.")
            .knowing(new KnownEntity("1", "Clara Dorn", List.of("Dorn")));
    assertThat(text.entities(text.eager())).isEqualTo("Peter Dorn = Dorn; Clara Dorn = Dorn");
  }

  @Test
  void aManIsNotTheTownOfHisName() {
    Scripted text =
        new Scripted("[Boston] wrote. [He] was poor. We moved to [Boston].")
            .typed("person", "person", "place");
    assertThat(text.entities(text.eager())).isEqualTo("Boston = He; Boston");
  }

  @Test
  void aTheyTakesAWeakerLinkThanAnIt() {
    Scripted plural = new Scripted("[Notes] came. [They] helped.").finding(Map.of());
    assertThat(plural.entities(plural.decode((earlier, later) -> -0.5))).contains("=");
    Scripted singular = new Scripted("[A note] came. [It] helped.").finding(Map.of());
    assertThat(singular.entities(singular.decode((earlier, later) -> -0.5))).doesNotContain("=");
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Ines] and [Tomas] sang. [The former] went, and [the latter] stayed. | Ines = The former; Tomas = the latter
          We sell [tea] and [coffee]. [The latter] is dear.                    | tea; coffee = The latter
          [林小梅]和[周大川]来了。[前者]很累，[后者]很饿。                           | 林小梅 = 前者; 周大川 = 后者
          [Ines], [Clara] and [Tomas] sang. [The former] left.                 | Ines; Clara; Tomas; The former
          [Ines] and [Tomas] sang. [The former] mayor left.                    | Ines; Tomas; The former
          We met [a rival of [the Alder Water Board]] ([AWB]).                 | a rival of the Alder Water Board; the Alder Water Board = AWB
          When [she] came in, [Mr. Dorn] rose.                                 | she; Mr. Dorn
          When [it] rains, [the roof] leaks.                                   | it; the roof
          We run [Norvik 1.10] and sell [Norvik 11.0].                         | Norvik 1.10; Norvik 11.0
          [William Dorn] met [Bill].                                           | William Dorn; Bill
          We hired [ten clerks] ([FTE]).                                       | ten clerks; FTE
          [Norvik] and [Talo] (together the "Sellers") sign. [The Sellers] go. | Norvik; Talo; The Sellers
          被告：[周大川]，被告：[林小梅]。[被告]没有到庭。                            | 周大川; 林小梅; 被告
          """)
  void followsWhatTheTextSaysOutrightAndNoMore(String marked, String entities) {
    Scripted text = new Scripted(marked);
    assertThat(text.entities(text.unwilling())).isEqualTo(entities);
  }

  @ParameterizedTest
  @CsvSource({
    "2, Oslo, Faro = The town; Oslo = The town = It",
    "3, Oslo, Faro = The town = The town = It; Oslo",
    "2, the market, Faro = The town = The town = It; the market"
  })
  void aSectionOpensWithItsOwnNameAndNotASisters(int level, String heading, String entities) {
    Scripted text =
        new Scripted(
                "[Faro]\n\n[The town] is warm.\n\n["
                    + heading
                    + "]\n\n[The town] is cold. [It] is dark.")
            .headedBy(Map.of(0, 2, 2, level));
    Scripted.Scores pastTheHeading = (earlier, later) -> earlier == 2 || later == 2 ? -9 : 9;
    assertThat(text.entities(text.decode(pastTheHeading))).isEqualTo(entities);
    assertThat(text.entities(text.decode(pastTheHeading, "section-topic")))
        .endsWith("; " + heading);
  }

  @Test
  void theFormerIsNeverTheLatter() {
    Scripted text =
        new Scripted("We took [the ferry]. [The former] is slow; [the latter] is dear.");
    assertThat(text.entities(text.eager())).isEqualTo("the ferry = the latter; The former");
  }

  @Test
  void definedTermsPartWhatTheScoresWouldJoin() {
    Scripted text =
        new Scripted(
            "[Norvik Ltd] (\"Seller\") met [Talo Ltd] (\"Buyer\"). [Seller] ships. [Buyer] pays.");
    assertThat(text.entities(text.eager())).isEqualTo("Norvik Ltd = Seller; Talo Ltd = Buyer");
    Scripted blank = new Scripted("甲方：[周大川]，乙方：____。[甲方]交货，[乙方]付款。");
    assertThat(blank.entities(blank.eager())).isEqualTo("周大川 = 甲方; 乙方");
  }
}
