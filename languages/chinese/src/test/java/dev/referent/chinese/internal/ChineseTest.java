package dev.referent.chinese.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GivenMention;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Unit;
import dev.referent.languages.internal.Languages;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChineseTest {
  private static Phrase phrase(String words) {
    Analysis analysis =
        Chinese.bundled()
            .analyze(
                Document.of(words + "来了。")
                    .withMentions(List.of(GivenMention.of(new Span(0, words.length())))));
    int last = analysis.lastTokenOf(new Span(0, words.length()));
    return Chinese.bundled()
        .describe(analysis, 0, last, Chinese.bundled().head(analysis, 0, last), null);
  }

  private static List<String> words(String text) {
    Analysis analysis = Chinese.bundled().analyze(Document.of(text));
    return IntStream.range(0, analysis.size())
        .mapToObj(i -> analysis.lower(i) + "/" + analysis.token(i).sentence())
        .toList();
  }

  @Test
  void knowsAPronounInEitherScript() {
    assertThat(Languages.named("zh").pronoun("他們")).map(Pronoun::base).contains("他们");
    assertThat(Languages.named("zh").pronoun("吉他")).isEmpty();
  }

  @Test
  void aStatedGenderOutranksTheNamesEnding() {
    Analysis analysis = Chinese.bundled().analyze(Document.of("周大川，女，会计。"));
    assertThat(
            Chinese.bundled()
                .describe(analysis, GivenMention.of(new Span(0, 3)))
                .agreement()
                .gender())
        .isEqualTo(Gender.FEMALE);
  }

  @Test
  void aMentionInsideAWordHasOnlyItsOwnCharacters() {
    Analysis analysis =
        Chinese.bundled().analyze(Document.ofTokens(List.of(List.of("王", "芳留", "在", "乡下"))));
    assertThat(
            Chinese.bundled()
                .describe(analysis, GivenMention.of(new Span(0, 3)))
                .wording()
                .extent())
        .isEqualTo("王芳");
  }

  @ParameterizedTest
  @CsvSource({"赵志刚, PERSON, true", "高中生, PERSON, false", "周大川, OBJECT, false"})
  void aKnownTypeSaysWhetherANameIsAPersons(String words, EntityType type, boolean expected) {
    Analysis analysis = Chinese.bundled().analyze(Document.of(words + "来了。"));
    assertThat(
            Chinese.bundled()
                .describe(analysis, GivenMention.of(new Span(0, 3)), type)
                .isPersonsName())
        .isEqualTo(expected);
  }

  @Test
  void aMentionHasWholeBracketsAndAHeadOfItsOwn() {
    Chinese chinese = Chinese.bundled();
    assertThat(chinese.canBeMention("《山路》月刊", new Span(0, 6))).isTrue();
    assertThat(chinese.canBeMention("《山路》月刊", new Span(1, 6))).isFalse();
    assertThat(chinese.areOnePhrase("飓风罗莎", new Span(0, 4), new Span(2, 4))).isTrue();
    assertThat(chinese.areOnePhrase("小梅和大川", new Span(0, 5), new Span(3, 5))).isFalse();
  }

  @Test
  void aLineIsAQuotationOnlyIfItIsNoTurn() {
    Document line = Document.of("周大川：我很好。");
    assertThat(Chinese.bundled().analyze(line).quotations()).hasSize(1);
    assertThat(
            Chinese.bundled()
                .analyze(line.withTurns(List.of(new Turn(new Span(0, 8), "周大川"))))
                .quotations())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Natalie, FEMALE", "George, MALE", "Zorv, UNKNOWN"})
  void aLatinGivenNameHasItsGender(String name, Gender gender) {
    assertThat(Chinese.bundled().names().person(name).guessed()).isEqualTo(gender);
  }

  @Test
  void aTitleTellsAGender() {
    assertThat(phrase("王先生").name().titleClashesWith(phrase("王小姐").name())).isTrue();
    assertThat(phrase("王先生").name().titleClashesWith(phrase("王教授").name())).isFalse();
  }

  @Test
  void givenTokensSurviveASentenceThatIsLabelledInPieces() {
    Document given = Document.ofTokens(List.of(Collections.nCopies(700, "周大川")));
    assertThat(Chinese.bundled().analyze(given).document().sentences())
        .isEqualTo(given.sentences());
  }

  @ParameterizedTest
  @CsvSource({
    "周大川, PER",
    "北京大学, ORG",
    "法国, GPE",
    "长江, LOC",
    "这座桥, FAC",
    "一辆汽车, VEH",
    "导弹, WEA",
    "１９９８年３月, DATE",
    "五百美元, MONEY"
  })
  void knowsTheNineClasses(String words, String label) {
    assertThat(phrase(words).listedType()).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({
    "她, PRONOUN, FEMALE, SINGULAR",
    "他們, PRONOUN, UNKNOWN, PLURAL",
    "王先生, NAME, MALE, SINGULAR",
    "周大川, NAME, MALE, SINGULAR",
    "刘桂英, NAME, FEMALE, SINGULAR",
    "王芳, NAME, FEMALE, SINGULAR",
    "老衲, PRONOUN, UNKNOWN, SINGULAR",
    "这位母亲, NOMINAL, FEMALE, SINGULAR",
    "学生们, NOMINAL, UNKNOWN, PLURAL"
  })
  void knowsKindGenderAndNumber(
      String words, MentionKind kind, Gender gender, GrammaticalNumber number) {
    Phrase phrase = phrase(words);
    assertThat(
            List.<Object>of(
                phrase.kind(), phrase.agreement().gender(), phrase.agreement().number()))
        .containsExactly(kind, gender, number);
  }

  @Test
  void scriptWidthAndQuotationMarksChangeNothing() {
    assertThat(words("\uFEFF林小梅說：「我１９９８年讀過ＧＰＳ的書。」\r\n")).isEqualTo(words("林小梅说:“我1998年读过GPS的书。”"));
  }

  @Test
  void aWrappedLineMayEndInsideAWord() {
    String text = "美国总统克林顿昨天抵达北京，开始对中国进行为期九天的国事访问。他在机场对记者说，两国关系十分重要。";
    assertThat(words(text.replaceAll("(.{12})", "$1\r\n"))).isEqualTo(words(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"公司经理周大川对记者说：“我很好。”", "“我很好。”周大川向老师解释。"})
  void theSpeakerIsTheSubjectAndNotTheHearer(String text) {
    Analysis analysis = Chinese.bundled().analyze(Document.of(text));
    assertThat("周大川").endsWith(analysis.lower(analysis.quotations().get(0).speaker()));
  }

  @Provide
  Arbitrary<String> oddText() {
    return Arbitraries.of(
            "他", "说", "：", "“", "”", "。", "𠮷", "田", "GPS", " ", "\n", "\n\n", "３", ".", "🙂",
            "\u0300", "\u200D", "\uD800", "\uFEFF", "·")
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 300)
  void unitsLieInsideTheirTokensAndCoverThemAll(@ForAll("oddText") String text) {
    Analysis analysis = Chinese.bundled().analyze(Document.of(text));
    List<Unit> units = Chinese.bundled().units(analysis);
    assertThat(units).allMatch(unit -> analysis.token(unit.token()).span().contains(unit.span()));
    assertThat(units.stream().map(Unit::token).distinct()).hasSize(analysis.size());
  }
}
