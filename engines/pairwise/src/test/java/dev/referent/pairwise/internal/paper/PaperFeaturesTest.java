package dev.referent.pairwise.internal.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.learning.internal.Features;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.Marked;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaperFeaturesTest {
  /** The values of one feature for the first and the last mention. */
  private static String values(String feature, String marked) {
    Discourse discourse = Marked.discourse(marked);
    List<Pair> pairs =
        new AllPairs(discourse, Pair.Predictions.NONE)
            .of(discourse.mentions().get(discourse.mentions().size() - 1));
    Features values = Features.labelled();
    FeatureSet.forRecipe("en", true, List.of())
        .only(each -> each.name().equals(feature))
        .describeWithFalse(pairs.get(pairs.size() - 1), values);
    return IntStream.range(0, values.size())
        .mapToObj(i -> values.label(i).value())
        .collect(Collectors.joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mention-types | NAME PRONOUN | [1 Ines] sang. [1 She] left.",
        "head-match | true | [1 The old kiln] cracked. We fixed [1 a kiln].",
        "head-match | false | [1 The kiln door] cracked. We fixed [1 the kiln].",
        "extent-match | true | [1 The kiln] cracked. We fixed [1 the kiln].",
        "extent-match | false | [1 The old kiln] cracked. We fixed [1 the kiln].",
        "substring | true | [1 Ines Varga] sang. We thanked [1 Ines].",
        "modifiers-match | true | [1 The kiln door] cracked. We fixed [1 the kiln].",
        "modifiers-match | false | [1 The old door] cracked. We fixed [1 the new door].",
        "alias | true | [1 The World Health Organization] met. We thanked [1 the W.H.O.] today.",
        "alias | true | [1 Ines Varga] sang. We thanked [1 Mrs. Varga].",
        "alias | false | [1 Ines Varga] sang. We thanked [1 Ines Reyl].",
        "gender-match | YES | [1 The woman] sang. [1 She] left.",
        "gender-match | NO | [1 The welder] sang. [1 It] left.",
        "gender-match | UNKNOWN | [1 The welder] sang. [1 She] left.",
        "number-match | NO | [1 The kilns] cracked. [1 It] cooled.",
        "number-match | YES | [1 The sheep] ate. We fed [1 the sheep].",
        "number-match | UNKNOWN | [1 The sheep] ate. We fed [1 them].",
        "synonyms | true | [1 The car] stalled. We sold [1 the automobile].",
        "antonyms | true | [1 The winner] smiled. We thanked [1 the loser].",
        "hypernyms | true | [1 The ferry] docked. We boarded [1 the vessel].",
        "shared-hypernym | true | [1 The ferry] docked. We boarded [1 the canoe].",
        "shared-hypernym | false | [1 The kiln] cracked. We saw [1 the moth].",
        "text-before-head | true | [1 The old kiln] cracked. We fixed [2 the old door].",
        "text-before-head | true | [1 Lisbon] grew. We met [2 Lisbon officials].",
        "text-before-head | true | [1 Lisbon officials] met. We left [2 Lisbon].",
        "text-before-head | false | [1 The old kiln] cracked. We fixed [2 an old door].",
        "text-before-head | false | [1 Kilns] crack. We fix [2 doors].",
        "both-speak | true | [1 Ines] quietly said so. Later, [1 the welder] replied.",
        "both-speak | false | [1 Ines] said so. Much later, [1 the welder] left.",
        "apposition | true | [1 Ines Varga], [1 a welder], spoke.",
        "apposition | false | [1 Ines Varga] met [1 a welder].",
        "relative-pronoun | true | [1 The welder], [1 who] sang, left.",
        "relative-pronoun | false | [1 Ines Varga], [1 a welder], spoke.",
        "same-sentence | true | [1 Ines] lost [1 her] key.",
        "compatible-distance | at least 1; at least 2 | [1 Mary] gave [2 Susan] and [3 John] [4 keys] for [5 a woman]. [1 She] left.",
        "aligned-modifiers | ANTONYMS | [1 The hot kiln] cracked. We fixed [1 the cold kiln].",
        "aligned-modifiers | MISMATCH | [1 The red kiln] cracked. We fixed [1 the green kiln].",
        "last-words | varga president | [1 Ines Varga] sang. We thanked [1 the new president].",
        "entity-type-match | NO | [1 Switzerland] voted. We thanked [1 the ambassador].",
        "entity-type-pair | vehicle it | [1 The truck] stalled. [1 It] leaks.",
        "mention-type-words | NOMINAL it | [1 The truck] stalled. [1 It] leaks."
      })
  void describesAPair(String feature, String expected, String marked) {
    assertThat(values(feature, marked)).isEqualTo(expected);
  }

  @Test
  void pairsAreToldApartAsClosestFartherAndOfAnotherEntity() {
    String marked = "[2 Tomas] met [1 Ines]. [1 She] waved, and [1 her] dog barked at [2 the man].";
    List<String> examples = new ArrayList<>();
    new AllPairs(Marked.discourse(marked), Pair.Predictions.NONE)
        .forEachPair(
            new GoldLabels(Marked.document(marked)),
            (pair, relation) ->
                examples.add(
                    pair.anaphor().wording().extent()
                        + switch (relation) {
                          case CLOSEST_ANTECEDENT -> " = ";
                          case FARTHER_ANTECEDENT -> " ~ ";
                          case OTHER_ENTITY -> " / ";
                        }
                        + pair.antecedent().wording().extent()));
    assertThat(examples)
        .containsExactly(
            "ines / tomas",
            "she = ines",
            "she / tomas",
            "her = she",
            "her ~ ines",
            "her / tomas",
            "the man / ines",
            "the man = tomas");
  }

  @Test
  void theDecodersDifferWhenTheClosestIsNotTheBest() {
    float[] nearestFirst = {-3, 1, 5, 2};
    assertThat(Decoder.BEST_LINK.choose(nearestFirst, 0)).isEqualTo(2);
    assertThat(Decoder.CLOSEST_LINK.choose(nearestFirst, 0)).isEqualTo(1);
    assertThat(Decoder.BEST_LINK.choose(nearestFirst, 5)).isEqualTo(-1);
  }
}
