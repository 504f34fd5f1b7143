package dev.referent.clustering.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.referent.chinese.internal.Chinese;
import dev.referent.clustering.internal.detection.BaseNounPhrases;
import dev.referent.clustering.internal.detection.TagHeuristics;
import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.mentions.internal.DetectedMention;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ClusteringEngineTest {
  private static final ClusteringProvider PROVIDER = new ClusteringProvider();
  private static final Engine DEFAULT = PROVIDER.load(PROVIDER.bundledModel("zh", "wang-ngai"));
  private static final Engine PAPER =
      PROVIDER.bundledPaperSystem("zh", "wang-ngai").orElseThrow().get();
  private static final String NEWS = "美国总统克林顿昨天抵达北京。他对记者说：“我很高兴。”克林顿今天参观了北京大学，该校的学生很兴奋。";

  private static Links link(Engine engine, String text, LinkOptions options) {
    return engine.link(engine.language().analyze(Document.of(text)), options);
  }

  private static List<List<String>> entities(Engine engine, String text, LinkOptions options) {
    return LinkedMention.spanClusters(link(engine, text, options).mentions()).stream()
        .map(spans -> spans.stream().map(span -> text.substring(span.start(), span.end())).toList())
        .toList();
  }

  @Test
  void contextJoinsTitlesPronounsSpeakersAndDemonstratives() {
    assertThat(entities(DEFAULT, NEWS, LinkOptions.DEFAULT))
        .contains(List.of("美国总统", "克林顿", "他", "我", "克林顿"), List.of("北京大学", "该校"));
  }

  @Test
  void aNameIsOneEntityAcrossBlocks() {
    String text = "周大川到了。" + "北京很大，上海也很大。".repeat(200) + "周大川走了。";
    assertThat(entities(DEFAULT, text, LinkOptions.DEFAULT)).contains(List.of("周大川", "周大川"));
  }

  @Test
  void aRadiusAboveEveryDistanceLeavesOneEntity() {
    LinkOptions loose =
        new LinkOptions(
            OptionalDouble.empty(), OptionalDouble.of(20), KnownNames.NONE, Set.of(), false);
    assertThat(entities(PAPER, NEWS, loose)).hasSize(1);
    assertThat(entities(DEFAULT, NEWS, loose)).hasSize(1);
  }

  @Test
  void theSharesOfADistanceAddUpToIt() {
    for (Engine engine : List.of(DEFAULT, PAPER)) {
      assertThat(
              link(engine, NEWS, LinkOptions.DEFAULT.explaining()).explanations().stream()
                  .flatMap(each -> each.rivals().stream()))
          .isNotEmpty()
          .allSatisfy(
              rival ->
                  assertThat(
                          rival.contributions().stream()
                              .mapToDouble(Explanation.Contribution::weight)
                              .sum())
                      .isCloseTo(rival.score(), within(1e-6)));
    }
  }

  @Test
  void bothOfThePapersDetectorsFindNamesAndPronouns() {
    Chinese chinese = Chinese.bundled();
    Analysis analysis = chinese.analyze(Document.of("他喜欢北京。"));
    for (List<DetectedMention> found :
        List.of(
            TagHeuristics.detect(chinese, analysis), BaseNounPhrases.detect(chinese, analysis))) {
      assertThat(found)
          .extracting(DetectedMention::span)
          .containsExactly(new Span(0, 1), new Span(3, 5));
    }
  }

  @Test
  void thePapersRecipeRefusesWhatWouldTakeMinutes() {
    assertThatThrownBy(() -> link(PAPER, "他走了。".repeat(3001), LinkOptions.DEFAULT))
        .hasMessageContainingAll("3000", "default recipe");
  }
}
