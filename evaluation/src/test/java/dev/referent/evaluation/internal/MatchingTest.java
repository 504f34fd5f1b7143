package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.labels.TreeWord;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchingTest {
  private static final LabelledMention LATER = headed(20, 21, 20);

  @Test
  void headMatchForgivesTheExtentButNotTheHead() {
    List<LabelledEntity> key = List.of(entity(headed(0, 3, 2), LATER));
    assertThat(muc(Match.HEAD, key, entity(headed(1, 6, 2), LATER))).isEqualTo(100);
    assertThat(muc(Match.EXACT, key, entity(headed(1, 6, 2), LATER))).isZero();
    assertThat(muc(Match.HEAD, key, entity(headed(0, 3, 1), LATER))).isZero();
  }

  @Test
  void headMatchPairsIdenticalMentionsFirst() {
    assertThat(
            HeadMatch.partners(
                List.of(headed(2, 4, 2), headed(2, 5, 2)),
                List.of(headed(2, 4, 2), headed(1, 4, 2))))
        .containsExactly(0, 1);
    assertThat(
            HeadMatch.partners(List.of(headed(1, 3, 2)), List.of(headed(0, 3, 2), headed(1, 3, 2))))
        .containsExactly(-1, 0);
  }

  @Test
  void headMatchPairsTheRestForTheMostCover() {
    assertThat(
            HeadMatch.partners(
                List.of(headed(0, 2, 1), headed(0, 6, 1)),
                List.of(headed(0, 5, 1), headed(1, 2, 1))))
        .containsExactly(1, 0);
  }

  @Test
  void headMatchRefusesAMentionWithoutAHead() {
    assertThatThrownBy(() -> muc(Match.HEAD, List.of(entity(LATER)), entity(bare(0, 1))))
        .isInstanceOf(ReferentException.class)
        .hasMessageContainingAll("response", "head", "--match exact");
  }

  @Test
  void theKeysTreeSuppliesHeadsInEitherUnit() {
    LabelledDocument key =
        new LabelledDocument(
            "d",
            Document.ofTokens(List.of(List.of("\"", "The", "old", "kiln", "cracked"))),
            List.of(),
            List.of(
                word("PUNCT", 4),
                word("DET", 3),
                word("ADJ", 3),
                word("NOUN", 4),
                word("VERB", -1)));
    assertThat(TreeHeads.inTokens(key).headOf(new Span(0, 4))).isEqualTo(new Span(3, 4));
    assertThat(TreeHeads.inCharacters(key).headOf(new Span(2, 14))).isEqualTo(new Span(10, 14));
    assertThat(TreeHeads.inTokens(key).headOf(new Span(7, 8))).isNull();
    Scores scores =
        new Scorer(Match.HEAD, true)
            .score(
                List.of(entity(bare(1, 4))), List.of(entity(bare(3, 4))), TreeHeads.inTokens(key));
    assertThat(scores.get(Metric.MENTIONS).f1()).isEqualTo(100);
  }

  @Test
  void alignedMatchChargesUndetectedAndSpuriousMentionsToMentionsAlone() {
    Scores scores =
        new Scorer(Match.ALIGNED, true)
            .score(Letters.entities("abc de"), Letters.entities("abx dey"));
    assertThat(scores.get(Metric.CONLL).f1()).isEqualTo(100);
    assertThat(scores.get(Metric.MENTIONS).recall()).isEqualTo(80);
  }

  @Test
  void alignmentTakesTheLargestHeadOverlapFirst() {
    LabelledMention name = new LabelledMention(new Span(0, 3), new Span(0, 3), null);
    LabelledMention most = new LabelledMention(new Span(1, 9), new Span(1, 3), null);
    assertThat(GreedyAlignment.partners(List.of(name), List.of(headed(0, 3, 0), most)))
        .containsExactly(-1, 0);
  }

  @Test
  void aKeyWithoutHeadsAlignsToTheClosestExtentAroundTheResponsesHead() {
    List<LabelledMention> key = List.of(bare(0, 4), bare(0, 1), bare(8, 10));
    List<LabelledMention> response = List.of(headed(0, 1, 0), headed(0, 2, 1), headed(9, 12, 11));
    assertThat(GreedyAlignment.partners(key, response)).containsExactly(1, 0, -1);
  }

  private static double muc(Match match, List<LabelledEntity> key, LabelledEntity response) {
    return new Scorer(match, true).score(key, List.of(response)).get(Metric.MUC).f1();
  }

  private static LabelledEntity entity(LabelledMention... mentions) {
    return new LabelledEntity(null, List.of(mentions));
  }

  private static LabelledMention headed(int start, int end, int head) {
    return new LabelledMention(new Span(start, end), new Span(head, head + 1), null);
  }

  private static LabelledMention bare(int start, int end) {
    return LabelledMention.of(new Span(start, end));
  }

  private static TreeWord word(String tag, int parent) {
    return new TreeWord(tag, tag, parent, "dep");
  }
}
