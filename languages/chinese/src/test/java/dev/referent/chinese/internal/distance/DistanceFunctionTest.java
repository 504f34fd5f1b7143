package dev.referent.chinese.internal.distance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.chinese.internal.Chinese;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistanceFunctionTest {
  private static final Chinese CHINESE = Chinese.bundled();

  private static Phrase phrase(Analysis analysis, Span span) {
    int first = analysis.firstTokenOf(span);
    int last = analysis.lastTokenOf(span);
    return CHINESE.describe(analysis, first, last, CHINESE.head(analysis, first, last), null);
  }

  @ParameterizedTest
  @CsvSource({
    "NOUN_PHRASE_MATCH, [中国]很大。[中國]很美。, -1",
    "NOUN_PHRASE_MATCH, [中国]很大。[美国]很美。, 0",
    "HEAD_NOUN_MATCH, [一名学生]来了。[这名学生]走了。, -1",
    "SENTENCE_DISTANCE, [中国]很大。很好。[美国]很美。, 0.2",
    "SENTENCE_DISTANCE, [王先生]来了。很好。很好。[他]走了。, 1",
    "GENDER_AGREEMENT, [王先生]来了。[她]走了。, 1",
    "GENDER_AGREEMENT, [记者]来了。[她]走了。, 0",
    "NUMBER_AGREEMENT, [学生们]来了。[他]走了。, 1",
    "SEMANTIC_AGREEMENT, [王先生]去了[法国]。, 1",
    "SEMANTIC_AGREEMENT, [中国]和[法国]很大。, 0",
    "PROPER_NAME_AGREEMENT, [中国]和[法国]很大。, 1",
    "PRONOUN_AGREEMENT, [他]来了。[她]走了。, 1",
    "PRONOUN_AGREEMENT, [王先生]来了。[他]走了。, 0",
    "DEMONSTRATIVE_NOUN_PHRASE, [公司]很大。[该公司]很好。, -1",
    "DEMONSTRATIVE_NOUN_PHRASE, [该公司]很大。[公司]很好。, 0",
    "APPOSITIVE, [总统][克林顿]来了。, -1",
    "ABBREVIATION, [北京大学]很大。[北大]很好。, -1",
    "ABBREVIATION, [北京大学]很大。[南大]很好。, 0",
    "EDIT_DISTANCE, [北京大学]很大。[南京大学]很好。, 0.25"
  })
  void followsTable2(DistanceFunction function, String marked, double expected) {
    List<Span> spans = new ArrayList<>();
    Pattern.compile("\\[.*?]")
        .matcher(marked)
        .results()
        .forEach(
            match ->
                spans.add(
                    new Span(
                        match.start() - 2 * spans.size(), match.end() - 2 * spans.size() - 2)));
    Analysis analysis =
        CHINESE.analyze(
            Document.of(marked.replaceAll("[\\[\\]]", ""))
                .withMentions(spans.stream().map(GivenMention::of).toList()));
    assertThat(
            function.of(
                new PhrasePair(
                    analysis,
                    CHINESE.gazetteer(),
                    phrase(analysis, spans.get(0)),
                    phrase(analysis, spans.get(1)))))
        .isCloseTo(expected, within(1e-9));
  }
}
