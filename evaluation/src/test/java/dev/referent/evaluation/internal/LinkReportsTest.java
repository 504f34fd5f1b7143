package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import dev.referent.evaluation.internal.LinkError.Cause;
import dev.referent.evaluation.internal.LinkError.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class LinkReportsTest {
  private static final String TEXT = "Ines met the old smith.\nShe paid him. It rained on her.";
  private static final List<LabelledEntity> GOLD =
      Entities.ofSpans(List.of(spans("Ines,She,her"), spans("the old smith,him")));

  @Test
  void aRightResponseHasNoErrors() {
    ErrorAnalysis analysis = new ErrorAnalysis();
    analysis.add("d", GOLD, resolution("Ines,She,her", "the old smith,him", "It"));
    assertThat(analysis.render()).isEqualTo("Wrong links: 0\n\nMissed links: 0\n");
  }

  @Test
  void aMentionThatWasNotFoundIsBlamedOnce() {
    assertThat(causes("Ines,her", "the old smith,him"))
        .containsExactly(Map.entry(Side.MISSED, Cause.MENTION_NOT_FOUND));
  }

  @Test
  void aSplitEntityIsOneMissedLink() {
    assertThat(causes("Ines", "She,her", "the old smith,him"))
        .containsExactly(Map.entry(Side.MISSED, Cause.NOT_LINKED));
  }

  @Test
  void aWrongExtentAndAWrongEntityShowOnBothSides() {
    assertThat(causes("Ines,She,her", "old smith,him"))
        .containsExactly(
            Map.entry(Side.WRONG, Cause.WRONG_EXTENT), Map.entry(Side.MISSED, Cause.WRONG_EXTENT));
    assertThat(causes("Ines,She", "the old smith,him,her"))
        .containsExactly(
            Map.entry(Side.WRONG, Cause.WRONG_ENTITY), Map.entry(Side.MISSED, Cause.WRONG_ENTITY));
  }

  @Test
  void aLinkToWhatTheKeyDoesNotMarkIsSpurious() {
    assertThat(causes("Ines,She,her", "the old smith,him,It"))
        .containsExactly(Map.entry(Side.WRONG, Cause.SPURIOUS_MENTION));
  }

  @Test
  void theReportCountsEveryErrorAndShowsAFew() {
    ErrorAnalysis analysis = new ErrorAnalysis();
    for (int i = 0; i < 50; i++) {
      analysis.add("d" + i, GOLD, resolution("the old smith,him", "her"));
    }
    String report = analysis.render();
    assertThat(report)
        .contains("Missed links: 100", "50  50.0%  3rd-person pronoun -> name, mention not found");
    assertThat(
            report.lines().filter(line -> line.contains(": [Ines] met the old smith. [She] paid")))
        .hasSize(3);
  }

  @Test
  void anExcerptLeavesOutTheMiddleAndSplitsNoCharacter() {
    String text = "Ines " + "🙂".repeat(500) + " She";
    assertThat(Excerpts.of(text, new Span(0, 4), new Span(1006, 1009)))
        .isEqualTo("[Ines] " + "🙂".repeat(14) + " ... " + "🙂".repeat(15) + " [She]");
  }

  @Test
  void calibrationSetsProbabilityAgainstTheShareOfRightLinks() {
    Calibration calibration = new Calibration();
    assertThat(calibration.render()).startsWith("No link");
    calibration.add(GOLD, resolution("Ines,She,her", "old smith,him"));
    assertThat(calibration.bins())
        .containsExactly(
            new Calibration.Bin(0.5, 0.6, 2, 0.5, 0.5), new Calibration.Bin(0.9, 1, 1, 1, 1));
    calibration.add(GOLD, resolution("Ines,She,him"));
    assertThat(calibration.expectedError()).isCloseTo((0.5 + 1) / 5, within(1e-9));
    assertThat(calibration.render()).contains("error: 0.300 over 5 links");
  }

  private static List<Map.Entry<Side, Cause>> causes(String... entities) {
    return LinkErrors.find(GOLD, resolution(entities)).stream()
        .map(error -> Map.entry(error.side(), error.cause()))
        .toList();
  }

  /** Each mention links to the one before: the second with probability 0.5, the third with 1. */
  private static Resolution resolution(String... chains) {
    List<Entity> entities = new ArrayList<>();
    for (String chain : chains) {
      List<Span> spans = spans(chain);
      List<Mention> mentions = new ArrayList<>();
      for (int i = 0; i < spans.size(); i++) {
        Span span = spans.get(i);
        mentions.add(
            new ResolvedMention(
                TEXT.substring(span.start(), span.end()),
                span,
                span,
                span.length() <= 3 ? MentionKind.PRONOUN : MentionKind.NOMINAL,
                i == 0 ? Optional.empty() : Optional.of(spans.get(i - 1)),
                i == 0 ? OptionalDouble.empty() : OptionalDouble.of(i / 2.0)));
      }
      entities.add(
          new ResolvedEntity(
              entities.size(),
              Optional.empty(),
              chain,
              List.of(),
              EntityType.UNKNOWN,
              Optional.empty(),
              Gender.UNKNOWN,
              GrammaticalNumber.UNKNOWN,
              mentions,
              List.of()));
    }
    return new ResolvedDocument(Document.of(TEXT), "en", entities, List.of());
  }

  private static List<Span> spans(String chain) {
    return Arrays.stream(chain.split(",", -1))
        .map(words -> new Span(TEXT.indexOf(words), TEXT.indexOf(words) + words.length()))
        .toList();
  }
}
