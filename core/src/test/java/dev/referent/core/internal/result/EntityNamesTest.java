package dev.referent.core.internal.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EntityNamesTest {
  private static List<String> names(String... uses) {
    return EntityNames.ranked(List.of(uses));
  }

  @Test
  void letterCaseMakesNoAlias() {
    assertThat(names("NORVIK", "Norvik")).containsExactly("Norvik");
    assertThat(names("Nasa", "NASA", "NASA")).containsExactly("NASA");
  }

  @Test
  void anAbbreviationCountsForTheFullName() {
    assertThat(names("Port of Alder Trust", "PAT", "PAT")).startsWith("Port of Alder Trust");
    assertThat(names("北大", "北京大学", "北大")).startsWith("北京大学");
  }

  @Test
  void theFullestNameThatAccountsForMostUsesComesFirst() {
    assertThat(names("Ines", "Tomas Berg", "Ines Varga", "Ines"))
        .containsExactly("Ines Varga", "Ines", "Tomas Berg");
  }

  @Test
  void aRareWordAroundACommonerNameIsNoPartOfIt() {
    assertThat(names("Poor Miss Vale", "Miss Vale", "Miss Vale")).startsWith("Miss Vale");
    assertThat(names("Anne haggard", "Anne", "Anne")).startsWith("Anne");
  }

  @Test
  void aWrappedNameIsPutOnOneLine() {
    assertThat(EntityNames.onOneLine("Ines \r\n  Varga")).isEqualTo("Ines Varga");
    assertThat(EntityNames.onOneLine("周大" + "\n".repeat(150_000) + "川")).isEqualTo("周大川");
  }
}
