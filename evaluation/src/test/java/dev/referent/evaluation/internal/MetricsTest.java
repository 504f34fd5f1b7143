package dev.referent.evaluation.internal;

import static dev.referent.evaluation.internal.Letters.entities;
import static dev.referent.evaluation.internal.Letters.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MetricsTest {
  @Test
  void oneMentionInTheWrongEntity() {
    Scores scores = score("abc de", "ab cde");
    assertScore(scores, Metric.MUC, 2 / 3.0, 2 / 3.0);
    assertScore(scores, Metric.B_CUBED, 11 / 15.0, 11 / 15.0);
    assertScore(scores, Metric.CEAF_M, 4 / 5.0, 4 / 5.0);
    assertScore(scores, Metric.CEAF_E, 4 / 5.0, 4 / 5.0);
    assertScore(scores, Metric.BLANC, 7 / 12.0, 7 / 12.0);
    assertScore(scores, Metric.LEA, 3 / 5.0, 3 / 5.0);
    assertScore(scores, Metric.MENTIONS, 1, 1);
    assertF1(scores, Metric.BLANC, 7 / 12.0);
    assertF1(scores, Metric.CONLL, (2 / 3.0 + 11 / 15.0 + 4 / 5.0) / 3);
  }

  @ParameterizedTest
  @EnumSource(names = {"B_CUBED", "CEAF_M", "CEAF_E", "BLANC", "LEA"})
  void singletonsAgainstThemselvesArePerfectButForMuc(Metric metric) {
    assertF1(score("a b c", "a b c"), metric, 1);
    assertF1(score("a b c", "a b c"), Metric.MUC, 0);
  }

  @ParameterizedTest
  @EnumSource
  void oneEntityAgainstItselfIsPerfect(Metric metric) {
    assertF1(score("abc", "abc"), metric, 1);
  }

  @ParameterizedTest
  @EnumSource
  void anEmptySideScoresZero(Metric metric) {
    assertThat(List.of(score("abc d", ""), score("", "abc d"), score("", "")))
        .extracting(scores -> scores.get(metric))
        .containsOnly(new Score(0, 0, 0));
  }

  @Test
  void singletonsCountOnlyWhenKept() {
    Scores kept = score("ab c", "ab");
    assertF1(kept, Metric.MUC, 1);
    assertF1(kept, Metric.B_CUBED, 4 / 5.0);
    assertF1(kept, Metric.CEAF_E, 2 / 3.0);
    assertF1(kept, Metric.BLANC, 1 / 2.0);
    Scorer dropping = new Scorer(Match.EXACT, false);
    assertF1(dropping.score(entities("ab c"), entities("ab d")), Metric.CONLL, 1);
  }

  @Test
  void aDroppedSingletonNoLongerMatches() {
    Scores scores = new Scorer(Match.EXACT, false).score(entities("ab c"), entities("abc"));
    assertScore(scores, Metric.MENTIONS, 1, 2 / 3.0);
  }

  @Test
  void countsAddUpOverDocumentsAndAMissingOneIsEmpty() {
    assertScore(score("abcd", "abcd").plus(score("ef", "")), Metric.MUC, 3 / 4.0, 1);
  }

  @Test
  void blancIsTheMeanOfItsTwoLinkScores() {
    // Together: 2 of 2 in the key, 2 of 4 in the response. Apart: 6 of 8, and 6 of 6.
    Scores scores = score("ab cd e", "abe cd");
    assertScore(scores, Metric.BLANC, (1 + 6 / 8.0) / 2, (1 / 2.0 + 1) / 2);
    assertF1(scores, Metric.BLANC, (2 / 3.0 + 6 / 7.0) / 2);
  }

  @Test
  void blancLeavesOutAKindOfPairThatTheKeyLacks() {
    assertScore(score("abc", "ab c"), Metric.BLANC, 1 / 3.0, 1);
    assertScore(score("a b c", "ab c"), Metric.BLANC, 2 / 3.0, 1);
  }

  @ParameterizedTest
  @EnumSource
  void aResponseKeepsItsFirstCopyOfAKeyMention(Metric metric) {
    assertThat(score("abc de", "aab cdeb a").get(metric))
        .isEqualTo(score("abc de", "ab cde").get(metric));
  }

  @Test
  void everyCopyOfASpuriousSpanCostsPrecision() {
    Scores scores = score("ab cd", "abx cdx");
    assertScore(scores, Metric.MUC, 1, 2 / 4.0);
    assertScore(scores, Metric.CEAF_M, 1, 4 / 6.0);
    assertScore(scores, Metric.MENTIONS, 1, 4 / 5.0);
  }

  @Test
  void aSpanInTwoKeyEntitiesBelongsToTheLastForMucAndBCubed() {
    Scores scores = score("abc cd", "abc d");
    assertScore(scores, Metric.MUC, 1 / 3.0, 1 / 2.0);
    assertScore(scores, Metric.B_CUBED, (2 + 1 / 2.0 + 1 / 2.0) / 5, (2 + 1 / 3.0 + 1) / 4);
    assertScore(scores, Metric.CEAF_M, 4 / 5.0, 1);
  }

  @Test
  void ceafPairsEntitiesForTheBestSumAndNotGreedily() {
    assertScore(score("abcde fg", "abcfg de"), Metric.CEAF_M, 4 / 7.0, 4 / 7.0);
  }

  @Test
  void aNovelWhoseEntitiesFormOneChainOfOverlapsIsScored() {
    int entities = 20_000;
    Scores scores = new Scorer(Match.EXACT, true).score(runs(entities, 0), runs(entities, 2));
    assertScore(scores, Metric.CEAF_E, 1 / 2.0, 1 / 2.0);
  }

  @Test
  void theDevScorerGivesEachMeasure() {
    List<LabelledDocument> gold =
        List.of(new LabelledDocument("d", Document.of("abcdef"), entities("abc de f"), List.of()));
    List<List<List<Span>>> found = List.of(Letters.clusters("ab cde f"));
    DevScorer scorer = new ExactDevScorer();
    assertThat(scorer.score(DevScorer.Measure.CONLL_WITHOUT_SINGLETONS, gold, found))
        .isEqualTo(score("abc de", "ab cde").get(Metric.CONLL).f1());
    assertThat(scorer.score(DevScorer.Measure.B_CUBED_WITH_SINGLETONS, gold, found))
        .isCloseTo(100 * 14 / 18.0, within(1e-9));
  }

  private static List<LabelledEntity> runs(int entities, int shift) {
    return Entities.ofSpans(
        IntStream.range(0, entities)
            .map(entity -> 4 * entity + shift)
            .mapToObj(at -> IntStream.range(at, at + 4).mapToObj(i -> new Span(i, i + 1)).toList())
            .toList());
  }

  private static void assertScore(Scores scores, Metric metric, double recall, double precision) {
    assertThat(scores.get(metric).recall()).as("recall").isCloseTo(100 * recall, within(1e-9));
    assertThat(scores.get(metric).precision())
        .as("precision")
        .isCloseTo(100 * precision, within(1e-9));
  }

  private static void assertF1(Scores scores, Metric metric, double f1) {
    assertThat(scores.get(metric).f1()).as(metric.label()).isCloseTo(100 * f1, within(1e-9));
  }
}
