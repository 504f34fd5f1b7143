package dev.referent.english.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
  private static final English ENGLISH = English.bundled();

  /** The phrase in square brackets. */
  private static Phrase phrase(String marked) {
    Span span = new Span(marked.indexOf('['), marked.indexOf(']') - 1);
    Analysis analysis = ENGLISH.analyze(Document.of(marked.replaceAll("[\\[\\]]", "")));
    int first = analysis.firstTokenOf(span);
    int last = analysis.lastTokenOf(span);
    return ENGLISH.describe(analysis, first, last, ENGLISH.head(analysis, first, last), null);
  }

  private static List<String> speakers(String text) {
    Analysis analysis = ENGLISH.analyze(Document.of(text));
    return analysis.quotations().stream()
        .map(quotation -> analysis.lower(quotation.speaker()))
        .toList();
  }

  @Test
  void tagsAndParsesAPlainSentence() {
    Analysis analysis = ENGLISH.analyze(Document.of("The old pump lost its seal."));
    assertThat(
            IntStream.range(0, analysis.size())
                .mapToObj(i -> analysis.tag(i) + ">" + analysis.lower(analysis.token(i).parent())))
        .containsExactly("DT>pump", "JJ>pump", "NN>lost", "VBD>", "PRP$>seal", "NN>lost", ".>lost");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[Mrs. Vale] left. | NAME | FEMALE | SINGULAR | person",
        "We met [Thomas Okoro] there. | NAME | MALE | SINGULAR | person",
        "They sued [Norvik Inc.] in May. | NAME | NEUTER | SINGULAR | organization",
        "She flew to [Switzerland] in May. | NAME | NEUTER | SINGULAR | geo-political",
        "[The women from the mill] left. | NOMINAL | FEMALE | PLURAL | person",
        "We saw [a red truck] there. | NOMINAL | NEUTER | SINGULAR | vehicle",
        "[Ines and Tomas] left. | NAME | UNKNOWN | PLURAL | person",
        "We lost [her] key. | PRONOUN | FEMALE | SINGULAR | person"
      })
  void describesAPhrase(
      String marked, MentionKind kind, Gender gender, GrammaticalNumber number, String type) {
    Phrase phrase = phrase(marked);
    assertThat(
            List.<Object>of(
                phrase.kind(),
                phrase.agreement().gender(),
                phrase.agreement().number(),
                phrase.listedType()))
        .containsExactly(kind, gender, number, type);
  }

  @Test
  void takesNamesApart() {
    assertThat(phrase("We met [Dr. Inès Varga of Lisbon] today.").name())
        .extracting("title", "firstName", "lastName")
        .containsExactly("dr", "ines", "varga");
    assertThat(phrase("She left [the University of Lisbon] today.").wording().headPhrase())
        .isEqualTo("university of lisbon");
  }

  @ParameterizedTest
  @CsvSource({
    "Mrs., Miss, true",
    "Mr., Lady, true",
    "Mrs., Mrs, false",
    "Mrs., Lady, false",
    "Dr., Miss, false"
  })
  void knowsWhichTitlesClash(String one, String other, boolean clash) {
    assertThat(
            phrase("[" + one + " Vale] left.")
                .name()
                .titleClashesWith(phrase("[" + other + " Vale] left.").name()))
        .isEqualTo(clash);
  }

  @Test
  void aNameHasATitlesGenderAndASuffix() {
    assertThat(phrase("We met [Mr. Tomas Berg Jr.] today.").name())
        .extracting("titleGender", "lastName", "suffix")
        .containsExactly(Gender.MALE, "berg", "jr");
  }

  @ParameterizedTest
  @CsvSource({
    "'His daughter and [Mrs Clay united] in hinting at it.', mrs clay",
    "[Anne herself] was there., anne",
    "We met [Ludwig van Beethoven] there., ludwig van beethoven"
  })
  void aNameEndsBeforeAStrayWord(String marked, String name) {
    assertThat(phrase(marked).wording().headPhrase()).isEqualTo(name);
  }

  @Test
  void knowsWordNetsRelations() {
    assertThat(ENGLISH.senses("cars").isSynonymOf(ENGLISH.senses("automobile"))).isTrue();
    assertThat(ENGLISH.senses("winner").isAntonymOf(ENGLISH.senses("loser"))).isTrue();
    assertThat(ENGLISH.senses("vessel").isHypernymOf(ENGLISH.senses("ferry"))).isTrue();
    assertThat(ENGLISH.senses("ferry").isHypernymOf(ENGLISH.senses("vessel"))).isFalse();
    assertThat(ENGLISH.senses("red").sharesHypernymWith(ENGLISH.senses("green"))).isTrue();
    assertThat(ENGLISH.senses("kiln").sharesHypernymWith(ENGLISH.senses("moth")))
        .as("they meet only at 'whole'")
        .isFalse();
  }

  @Test
  void findsWhoSaysEachQuotationWithAnyMarks() {
    String dialogue =
        "“It leaks,” said the welder, “badly.”\n\nTomas asked, “Where?”\n\n“At the seal.”";
    List<String> expected = List.of("welder", "welder", "tomas", "welder");
    assertThat(speakers(dialogue)).isEqualTo(expected);
    assertThat(speakers(dialogue.replaceAll("[“”]", "\""))).isEqualTo(expected);
    assertThat(speakers(dialogue.replace('“', '‘').replace('”', '’'))).isEqualTo(expected);
    assertThat(speakers("The miners' van isn't here.")).isEmpty();
  }
}
