package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairedBootstrapTest {
  private static final Scores RIGHT = Letters.score("abc de", "abc de");
  private static final Scores FLAWED = Letters.score("abc de", "ab cde");
  private static final PairedBootstrap BOOTSTRAP = new PairedBootstrap(999, 7);

  @Test
  void aSystemDoesNotDifferFromItself() {
    List<Scores> system = rightIn(3);
    assertThat(BOOTSTRAP.compare(system, system).values())
        .hasSize(Metric.values().length)
        .extracting(Difference::difference, Difference::low, Difference::high, Difference::pValue)
        .containsOnly(tuple(0.0, 0.0, 0.0, 1.0));
  }

  @Test
  void aGainInMostDocumentsIsSignificantAndInOneIsNot() {
    Difference most = BOOTSTRAP.compare(rightIn(0), rightIn(15)).get(Metric.MUC);
    assertThat(most.difference()).isCloseTo(25, within(1e-9));
    assertThat(most.low()).isBetween(17.0, 21.0);
    assertThat(most.high()).isBetween(29.0, 33.0);
    assertThat(most.pValue()).isEqualTo(0.001);
    assertThat(BOOTSTRAP.compare(rightIn(0), rightIn(1)).get(Metric.MUC).pValue())
        .isGreaterThan(0.3);
  }

  @Test
  void theSeedDecidesTheFigures() {
    assertThat(BOOTSTRAP.compare(rightIn(0), rightIn(2)))
        .isEqualTo(BOOTSTRAP.compare(rightIn(0), rightIn(2)))
        .isNotEqualTo(new PairedBootstrap(999, 8).compare(rightIn(0), rightIn(2)));
  }

  @Test
  void oneDocumentProvesNothing() {
    Map<Metric, Difference> differences = BOOTSTRAP.compare(List.of(FLAWED), List.of(RIGHT));
    assertThat(ScoreTables.comparison(differences, new Scorer(Match.HEAD, false), 1))
        .contains("1 document, head match, singletons left out", "needs more than one")
        .containsIgnoringWhitespaces("MUC 66.67 100.00 +33.33 [+33.33, +33.33] 1.0000");
  }

  @Test
  void theScoreTableSaysHowItWasScored() {
    assertThat(ScoreTables.scores(FLAWED.plus(FLAWED), new Scorer(Match.EXACT, true), 2))
        .startsWith("2 documents, exact match, singletons kept\n")
        .containsIgnoringWhitespaces("B-cubed 73.33 73.33 73.33", "CoNLL 73.33");
  }

  private static List<Scores> rightIn(int documents) {
    return IntStream.range(0, 20).mapToObj(i -> i < documents ? RIGHT : FLAWED).toList();
  }
}
