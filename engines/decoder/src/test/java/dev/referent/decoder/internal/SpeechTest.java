package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Span;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpeechTest {
  /** Such as {@code Ines>Tomas}, under an engine that links only equal words. */
  private static List<String> speeches(Scripted text) {
    Function<Span, String> name = span -> span == null ? "?" : text.words(span);
    return text.literal().speeches().stream()
        .map(each -> name.apply(each.speaker()) + ">" + name.apply(each.addressee()))
        .toList();
  }

  private static final String TALK =
      """
      [Ines] met [Tomas] at the gate.

      “Where is the key?” asked [Ines].

      “Under the pot,” said [Tomas].

      “Which pot?”

      “The red one.”
      """;

  @Test
  void aYouThatWasTakenForItsSpeakerGoesToWhoeverReplies() {
    Scripted text = new Scripted("“Do [you] trust [me]?” asked [Ines].\n\n“[I] do,” said [Tomas].");
    assertThat(text.entities(text.decode((earlier, later) -> later <= 2 ? 9 : -9)))
        .isEqualTo("you = I = Tomas; me = Ines");
  }

  @Test
  void aChineseNameOfTwoWordsIsSubjectOrObjectAsAWhole() {
    assertThat(speeches(new Scripted("[王芳]对[李明]说：“今天很冷。”")))
        .singleElement()
        .asString()
        .startsWith("王芳>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"“”", "\"\"", "‘’", "''"})
  void repliesTakeTurnsWithAnyMarksAndLineEnds(String marks) {
    String talk = TALK.replace('“', marks.charAt(0)).replace('”', marks.charAt(1));

    for (String end : List.of("\n", "\r\n")) {
      assertThat(speeches(new Scripted(talk.replace("\n", end))))
          .containsExactly("Ines>Tomas", "Tomas>Ines", "Ines>Tomas", "Tomas>Ines");
    }
  }

  @Test
  void speechMayBeSetWithDashes() {
    assertThat(speeches(new Scripted(TALK.replace('“', '—').replace("”", ""))))
        .containsExactly("Ines>Tomas", "Tomas>Ines", "Ines>Tomas", "Tomas>Ines");
  }

  @Test
  void aLaterTagDecidesEarlierReplies() {
    assertThat(
            speeches(
                new Scripted(
                    "[Ines] and [Tomas] sat.\n\n“Is it late?”\n\n“Very late.”\n\n“Then come,” said [Tomas].")))
        .map(each -> each.split(">", -1)[0])
        .containsExactly("Tomas", "Ines", "Tomas");
  }

  @Test
  void whoeverIsCalledIsNotTheSpeaker() {
    assertThat(
            speeches(
                new Scripted(
                    "[Ines] looked at [Tomas].\n\n“Come here, [Ines], and look at this.”")))
        .containsExactly("Tomas>Ines");
  }

  @Test
  void aSpeechOfSeveralParagraphsHasOneSpeaker() {
    assertThat(
            speeches(
                new Scripted(
                    "[Tomas] waited.\n\n“It was dark,” said [Ines]. “The road was shut.\n\n“Then the rain came.”")))
        .hasSize(3)
        .allMatch(each -> each.startsWith("Ines>"));
  }

  @Test
  void aTermInMarksIsNoSpeech() {
    assertThat(speeches(new Scripted("[Ines] calls the part a “sleeve” in the manual."))).isEmpty();
  }

  @Test
  void iAndYouFollowTheSpeakersButNotInAnInnerQuotation() {
    Scripted text =
        new Scripted(
            "“Where is it?” asked [Ines].\n\n“[I] gave [you] the key,” said [Tomas]. “The note said, ‘Call [me].’ That is all.”");

    assertThat(text.entities(text.unwilling())).isEqualTo("Ines = you; I = Tomas; me");
  }

  @Test
  void chineseSpeechesTakeTurnsToo() {
    assertThat(speeches(new Scripted("[林小梅]问：“钥匙在哪里？”\n[周大川]说：「在花盆下面。」\n“哪个花盆？”\n“红色的那个。”")))
        .map(each -> each.split(">", -1)[0])
        .containsExactly("林小梅", "周大川", "林小梅", "周大川");
  }

  @Test
  void theNarratorIsWhoeverOthersCallAndTheNarrationDoesNot() {
    Scripted text =
        new Scripted(
            "[I] sat and [I] read.\n\n“Look here, [Watson],” said [Holmes].\n\n“What is it?” [I] asked.\n\n"
                .repeat(2));

    assertThat(text.entities(text.literal()))
        .isEqualTo("I = I = Watson = I = I = I = Watson = I; Holmes = Holmes");
  }

  @Test
  void aNameThatLeansOnTheNarratorStaysWithItsOtherUses() {
    Scripted text = new Scripted("[I] sat. Then [Watson] came. [I] rose. Then [Watson] left.");
    assertThat(
            text.entities(
                text.decode((earlier, later) -> earlier > 0 && later - earlier == 1 ? 9 : -9)))
        .isEqualTo("I = I; Watson = Watson");
  }

  @Test
  void aGivenNarratorOutranksTheLinks() {
    Scripted text =
        new Scripted("[Tomas] came. [I] waved. They all knew [Ines Varga].").narratedBy("Ines");

    assertThat(text.entities(text.decode((earlier, later) -> later == 1 ? 9 : -9)))
        .isEqualTo("Tomas; I = Ines Varga");
  }
}
