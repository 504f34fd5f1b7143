package dev.referent.decoder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CastTest {
  private static final String FILLER =
      "Rain fell on the old grey roofs all day long. ".repeat(280) + "\n\n";

  /** The distinct wordings of each entity, under an engine that wants every link or none. */
  private static List<String> cast(boolean eager, String story, String... without) {
    Scripted text = new Scripted(FILLER + story);
    return LinkedMention.spanClusters(
            (eager ? text.eager(without) : text.unwilling(without)).mentions())
        .stream()
        .map(
            cluster ->
                cluster.stream().map(text::words).distinct().collect(Collectors.joining(" = ")))
        .toList();
  }

  @Test
  void noLinkJoinsTwoNamedPeople() {
    String story = "[Anne] sang. [She] sat. [Miss Carteret] came. [She] bowed. [Anne] left.";

    assertThat(cast(true, story)).containsExactly("Anne = She", "Miss Carteret = She");
    assertThat(cast(true, story, "cast")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Captain Frederick Wentworth = Captain Wentworth = Frederick = Wentworth; Mr Wentworth",
        "Sir Henry Baskerville = Sir Henry; Sir Charles Baskerville = Sir Charles",
        "Dr. James Mortimer = Mr. James Mortimer = Dr. Mortimer; Mrs. Mortimer",
        "Mrs John Dashwood = Mrs John; John Dashwood = John; Mrs Dashwood",
        "Hugo Vale = Hugo; Rodger Vale = Rodger; Admiral Vale",
        "Mary Vale = Mary; Martha Vale = Martha"
      })
  void formsGoToTheirBearersWithoutAnyLink(String people) {
    String story =
        Stream.of(people.split(" = |; "))
            .map(name -> "Then [" + name + "] came in. ")
            .collect(Collectors.joining());

    assertThat(String.join("; ", cast(false, story))).isEqualTo(people);
  }

  @Test
  void aTitleAndSurnameMeanTheElderOfOneWhoGoesByAGivenName() {
    String story = "[Tom Tulliver] ran. " + "Then [Tom] ate. Then [Mr Tulliver] read. ".repeat(4);

    assertThat(cast(false, story)).containsExactly("Tom Tulliver = Tom", "Mr Tulliver");
  }

  @Test
  void aTitledNameWithARelativeClauseIsItsBearer() {
    assertThat(cast(false, "This was [the Miss Vale whom I had met]. Then [Miss Vale] sat."))
        .containsExactly("the Miss Vale whom I had met = Miss Vale");
  }

  @Test
  void aNameWithItsSeatIsItsBearer() {
    assertThat(cast(false, "We met [Mr. Vale, of Alder Hall]. Then [Mr. Vale] sat."))
        .containsExactly("Mr. Vale, of Alder Hall = Mr. Vale");
  }

  @Test
  void aPetNameInSpeechIsTheOnlyOneWhoCanBearIt() {
    assertThat(
            cast(false, "[Elizabeth Bennet] sat. \"Where is [Lizzy] now?\" Then [Elizabeth] rose."))
        .containsExactly("Elizabeth Bennet = Lizzy = Elizabeth");
  }

  @Test
  void aSurnameCarriesAcrossAGapAndAGivenNameDoesNot() {
    assertThat(
            cast(
                false,
                "[Mary Quillon] sang. Then [Ned Quarmby] left. "
                    + FILLER
                    + "Then [Mary] ate. Then [Mr Quarmby] came."))
        .containsExactly("Mary Quillon", "Ned Quarmby = Mr Quarmby", "Mary");
  }

  @Test
  void aReplyThatDescribesItsSpeakerIsNotByWhoeverItAnswers() {
    assertThat(cast(true, "“Are you lost?” asked [Winterbourne].\n\n“No,” said [the child]."))
        .containsExactly("Winterbourne", "the child");
  }

  @Test
  void aDescribedSpeakerIsWhoeverTheOthersCall() {
    String talk = "“Sit down, [Mrs Lyons],” said [Holmes].\n\n“Thank you,” said [the lady].\n\n";
    Scripted text = new Scripted(FILLER + talk.repeat(3));

    assertThat(text.entities(text.literal())).contains("Mrs Lyons = the lady");
  }

  @Test
  void chineseNamesAreSettledToo() {
    Scripted text =
        new Scripted("雨下了一整天，路上都是水。".repeat(400) + "[张建国]走进了房间。[王丽娟]正在看书。[张先生]坐下了。[張建國]沒有說話。");

    assertThat(text.entities(text.eager())).isEqualTo("张建国 = 张先生 = 張建國; 王丽娟");
  }
}
