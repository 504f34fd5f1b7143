package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.RewrittenDocument;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RewriteScoresTest {
  private static final Document WORDS =
      Document.ofTokens(
          List.of(List.of("Ines she her herself kiln it its kiln he him it".split(" ", -1))));

  private static Span word(int number) {
    return WORDS.sentences().orElseThrow().get(0).get(number);
  }

  private static LabelledEntity entity(int... words) {
    return new LabelledEntity(
        null, IntStream.of(words).mapToObj(i -> new LabelledMention(word(i), null, null)).toList());
  }

  @Test
  void onlyARightReplacementCoversAndADescriptionCountsAsMuchAsAName() {
    RewriteScores scores =
        scores(
            List.of(entity(0, 1, 2, 3), entity(4, 5, 6), entity(8, 9)),
            Map.of(word(1), words(0), word(2), words(4), word(5), words(7), word(10), words(4)));
    assertThat(scores).isEqualTo(new RewriteScores(4, 1, 2, 2, 2, 4, 2));
    assertThat(scores.plus(scores).score().recall()).isEqualTo(50);
    assertThat(scores.ofNames().precision()).isEqualTo(25);
  }

  @Test
  void aGroupIsRightOnlyWithJustItsMembers() {
    LabelledEntity group =
        new LabelledEntity(null, entity(5, 6).mentions(), words(1, 4), List.of());
    RewriteScores scores =
        scores(
            List.of(entity(0, 1), entity(4), entity(7), group),
            Map.of(word(5), words(4, 0), word(6), words(0, 7)));
    assertThat(scores.replaced()).isEqualTo(2);
    assertThat(scores.right()).isEqualTo(1);
  }

  private static List<Span> words(int... numbers) {
    return IntStream.of(numbers).mapToObj(RewriteScoresTest::word).toList();
  }

  private static RewriteScores scores(List<LabelledEntity> gold, Map<Span, List<Span>> copied) {
    return RewriteScores.of(
        gold,
        RewrittenDocument.of(
            new ResolvedDocument(WORDS, "en", List.of(), List.of()),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            copied),
        mention -> mention.span().equals(word(0)));
  }
}
