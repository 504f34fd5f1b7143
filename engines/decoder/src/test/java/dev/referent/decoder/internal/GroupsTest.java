package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.internal.engine.Links;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Ines] met [Tomas]. [They] argued.                | Ines Tomas
          [林小梅]见到了[周大川]。[两人]吵架了。                  | 林小梅 周大川
          [Ines] met [Tomas] and [the boys]. [They] argued. | ''
          [Ines] sent [Clara] to [Tomas]. [They] argued.    | ''
          [Ines] met [a vet]. [They] argued.                | ''
          [I] sent [Clara] to [Tomas]. [They] argued.       | ''
          """)
  void aPluralMeansTheOnlyTwoPeopleBeforeIt(String marked, String members) {
    Scripted text = new Scripted(marked);
    assertThat(
            String.join(
                " ",
                text.unwilling().groups().values().stream()
                    .flatMap(List::stream)
                    .map(text::words)
                    .toList()))
        .isEqualTo(members);
    assertThat(text.unwilling("groups").groups()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "[[Bolivia] and [Chile]] signed. [They] agreed. [Chile] paid., 2",
    "[[Bolivia] and [Chile]] signed. [They] agreed., 0",
    "[[Hearth] & [Hollow]] signed. [They] agreed. [Hollow] paid., 0"
  })
  void aCoordinationThatAPluralMeansHasItsConjunctsAsMembers(String marked, int members) {
    Links links =
        new Scripted(marked)
            .decode(
                (earlier, later) ->
                    (earlier == 0 && later == 3) || (earlier == 2 && later == 4) ? 9 : -9);
    assertThat(links.groups().values().stream().flatMap(List::stream)).hasSize(members);
  }

  @Test
  void aPluralThatCameBeforeItsMembersGetsThem() {
    Scripted text =
        new Scripted("[Two sisters] run it. [Ines] cooks, and [Clara] serves. [They] never rest.")
            .finding(Map.of(3, new Membership(List.of(1, 2), 0.9)));
    Links links = text.decode((earlier, later) -> earlier == 0 && later == 3 ? 9 : -9);
    assertThat(text.entities(links)).isEqualTo("Two sisters = They; Ines; Clara");
    assertThat(links.groups().get(links.mentions().get(0).span()).stream().map(text::words))
        .containsExactly("Ines", "Clara");
  }

  @Test
  void aGroupLeavesTheMemberThatTheScoresGaveItTo() {
    Scripted text = new Scripted("[Ines] met [Tomas]. [They] sold [their] van. [He] left.");
    Links links = text.decode((earlier, later) -> later > 1 && later - earlier == 1 ? 9 : -9);
    assertThat(text.entities(links)).isEqualTo("Ines; Tomas = He; They = their");
  }
}
