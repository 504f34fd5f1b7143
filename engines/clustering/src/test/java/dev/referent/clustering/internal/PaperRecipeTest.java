package dev.referent.clustering.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.metric.PaperMetric;
import dev.referent.clustering.internal.metric.Reading;
import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.mentions.internal.DetectedMention;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Section 4.1 and Figure 1 of the paper give most of the phrases in traditional characters. */
class PaperRecipeTest {
  private static final Chinese CHINESE = Chinese.bundled();
  private static final Recipe RECIPE = new PaperRecipe(CHINESE, List.of());
  private static final Engine ENGINE =
      new ClusteringProvider().bundledPaperSystem("zh", "wang-ngai").orElseThrow().get();
  private static final String FIGURE_1 =
      "克林頓說，華盛頓將逐步落實對韓國的經濟援助。金大中對克林頓的講話報以掌聲。他說：「克林頓總統在會談中重申，他堅定地支持韓國擺脫經濟危機。」";

  private static List<List<String>> entities(String text) {
    Analysis analysis = ENGINE.language().analyze(Document.of(text));
    return LinkedMention.spanClusters(ENGINE.link(analysis, LinkOptions.DEFAULT).mentions())
        .stream()
        .map(spans -> spans.stream().map(span -> words(text, span)).toList())
        .toList();
  }

  private static String words(String text, Span span) {
    return text.substring(span.start(), span.end());
  }

  /** The figure gives the two 他 to two people, which no sum of Table 2 can do. */
  @Test
  void findsEveryMentionOfFigureOneAndGroupsItsNames() {
    assertThat(entities(FIGURE_1))
        .contains(
            List.of("克林頓", "克林頓", "克林頓總統"),
            List.of("華盛頓"),
            List.of("韓國", "韓國"),
            List.of("金大中"),
            List.of("他", "他"));
  }

  @Test
  void aTitleJoinsTheNameAfterIt() {
    assertThat(entities("美國總統克林頓上星期到朝鮮訪問。"))
        .containsExactly(List.of("美國總統", "克林頓"), List.of("美國"), List.of("上星期"), List.of("朝鮮"));
  }

  @Test
  void anAbbreviationJoinsItsName() {
    assertThat(entities("朝鮮中央通訊社簡稱朝中社。")).containsExactly(List.of("朝鮮中央通訊社", "朝中社"));
  }

  @ParameterizedTest
  @CsvSource({
    "他的母亲是一名医生。, 他 母亲 一名医生",
    "他父亲认识受害者。, 他 他父亲 受害者",
    "这家公司在2016年3月31日赚了800万美元。, 这家公司 2016年3月31日 800万美元",
    "她学了三年英语，情况很好。, 她"
  })
  void findsThePhrasesOfTheNineClasses(String text, String expected) {
    assertThat(
            RECIPE.detect(CHINESE.analyze(Document.of(text)), Crew.ALONE).stream()
                .map(mention -> words(text, mention.span())))
        .containsExactlyInAnyOrder(expected.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "ABBREVIATION, , 朝鮮中央通訊社簡稱朝中社。, -1",
    "ABBREVIATION, , 中国人民银行在中国。, 0",
    "ABBREVIATION, ANY_SUBSEQUENCE, 中国人民银行在中国。, -1",
    "GENDER_AGREEMENT, , 先生看見了小姐。, 1",
    "GENDER_AGREEMENT, , 醫生看見了小姐。, 0",
    "GENDER_AGREEMENT, STRICT_GENDER, 醫生看見了小姐。, 1",
    "GENDER_AGREEMENT, , 醫生看見了工廠。, 1",
    "NUMBER_AGREEMENT, , 這個部隊需要眾隊員。, 1",
    "NUMBER_AGREEMENT, , 這個部隊需要隊員。, 0",
    "NUMBER_AGREEMENT, STRICT_NUMBER, 這個部隊需要隊員。, 1",
    "HEAD_NOUN_MATCH, , 比尔·克林顿来了。克林顿走了。, -1",
    "HEAD_NOUN_MATCH, WHOLE_NAME_AS_HEAD, 比尔·克林顿来了。克林顿走了。, 0",
    "HEAD_NOUN_MATCH, , 张建国看见了张建军。, 0",
    "SENTENCE_DISTANCE, , 中国很大，很热，法国也是。, 0.2",
    "SENTENCE_DISTANCE, WHOLE_SENTENCES, 中国很大，很热，法国也是。, 0",
    "SENTENCE_DISTANCE, TENTHS_FOR_PRONOUNS, 克林顿来了。他走了。, 0.1",
    "SENTENCE_DISTANCE, , 克林顿来了。他走了。, 0",
    "SENTENCE_DISTANCE, , 克林顿来了。很好。很好。他走了。, 1",
    "SEMANTIC_AGREEMENT, , 医生看见了律师。, 0",
    "SEMANTIC_AGREEMENT, , 医生看见了三名律师。, 1",
    "SEMANTIC_AGREEMENT, CLASS_OF_THE_HEAD, 医生看见了三名律师。, 0",
    "SEMANTIC_AGREEMENT, UNKNOWN_AGREES, 医生看见了三名律师。, 0",
    "PROPER_NAME_AGREEMENT, , 北京大学和南京大学都很大。, 1",
    "PROPER_NAME_AGREEMENT, NAMES_BY_WORDS, 北京大学和南京大学都很大。, 0",
    "PROPER_NAME_AGREEMENT, , 2018年很热，2019年很冷。, 1",
    "DEMONSTRATIVE_NOUN_PHRASE, , 公司很大。該公司很好。, -1",
    "DEMONSTRATIVE_NOUN_PHRASE, , 該公司很大。公司很好。, 0",
    "DEMONSTRATIVE_NOUN_PHRASE, EITHER_DEMONSTRATIVE, 該公司很大。公司很好。, -1",
    "EDIT_DISTANCE, , 克林顿来了。他走了。, 1",
    "EDIT_DISTANCE, NO_EDITS_FOR_THIRD_PERSONS, 克林顿来了。他走了。, 0",
    "EDIT_DISTANCE, NO_EDITS_FOR_THIRD_PERSONS, 克林顿来了。我走了。, 1",
    "EDIT_DISTANCE, NO_EDITS_FOR_PRONOUNS, 克林顿来了。我走了。, 0"
  })
  void followsTableTwoAsItIsRead(
      DistanceFunction function, @Nullable Reading reading, String text, double expected) {
    Analysis analysis = CHINESE.analyze(Document.of(text));
    List<Phrase> phrases =
        RECIPE.detect(analysis, Crew.ALONE).stream().map(DetectedMention::phrase).toList();
    assertThat(phrases).hasSize(2);
    PaperMetric metric =
        new PaperMetric(
            analysis,
            CHINESE.gazetteer(),
            phrases,
            List.of(function),
            reading == null ? Set.of() : Set.of(reading));
    assertThat(metric.between(0, 1)).isCloseTo(expected, within(1e-9));
  }
}
