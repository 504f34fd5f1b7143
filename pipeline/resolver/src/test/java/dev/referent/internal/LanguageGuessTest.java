package dev.referent.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.languages.internal.LanguageGuess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageGuessTest {
  private static final String FRENCH =
      "Marie est arrivée hier soir avec son frère. Elle a posé ses valises dans la cuisine.\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n",
        "Hello",
        "🙂",
        "α + β",
        "I met 林小梅.",
        "Ines sang. She left. ",
        "The sign said «Добро пожаловать», and she walked in.",
        "Ludwig van Beethoven\nVincent van Gogh\nSimone de Beauvoir\nInes Varga\n",
        "apples, pears, plums, flour, sugar, butter, eggs, milk, salt, yeast, rice, beans, oats",
        "Annual Report\nSales By Region\nStaff Costs\nOutlook\nAppendix\n",
        "Police seek man in link to series of bank raids\nStorm cuts power to homes in north\n"
      })
  void englishListsAndShortTextsRaiseNoAlarm(String text) {
    assertThat(guess(text)).isEqualTo("en");
  }

  @Test
  void aLongListOfNamesRaisesNoAlarm() {
    assertThat(guess("Ursula von der Leyen\nInes Varga\nTomas Berg\nLi Na\n".repeat(500)))
        .isEqualTo("en");
  }

  @ParameterizedTest
  @ValueSource(strings = {"𠮷田来了。他很累。", "周大川用 GPS 找路。", "林小梅说：「我讀過《山路》。」她笑了😀"})
  void chinese(String text) {
    assertThat(guess(text)).isEqualTo("zh");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FRENCH,
        "Ines kam gestern spät nach Hause. Sie war sehr müde und wollte nicht mehr mit uns essen.",
        "Ines llegó a casa muy tarde. Estaba cansada y no quiso cenar con sus hermanos.",
        "Ines was gisteren laat thuis. Ze is erg moe en wil niet meer met ons in de keuken eten.",
        "田中さんが来ました。彼は疲れていた。",
        "이네스가 노래했다. 그녀는 떠났다.",
        "وصلت إيناس ثم غادرت."
      })
  void otherLanguages(String text) {
    assertThat(guess(text)).isEqualTo("other");
  }

  private static String guess(String text) {
    LanguageGuess guess = LanguageGuess.of(text);
    return guess.possible() ? guess.readAs() : "other";
  }

  @Test
  void aLongTextIsNotJudgedByItsOpening() {
    assertThat(guess(FRENCH.repeat(200) + "Ines sang. She left. ".repeat(10_000))).isEqualTo("en");
  }
}
