package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedSubject;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.jsonl.SavedResults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonlTest {
  private static Sample read(String singleQuoted) {
    return Sample.read(Format.JSONL, singleQuoted.replace('\'', '"'));
  }

  @Test
  void countsCodePointsInText() {
    Sample sample =
        read(
            "{'text':'🙂 Ines sang. She left.','clusters':[[[13,16],[2,6]]],'turns':[{'start':2,'end':6,'speaker':'A'}]}");
    assertThat(sample.clusters()).containsExactly(List.of("Ines", "She"));
    assertThat(sample.only().document().turns()).containsExactly(new Turn(new Span(3, 7), "A"));
  }

  @Test
  void countsTokensAcrossSentencesWithTheEndIncluded() {
    Sample sample =
        read(
            "{'sentences':[['a',''],[],['b c','d']],'speakers':[['a',''],[],['A B',7]],'clusters':[[[0,0],[2,3]]]}");
    assertThat(sample.clusters()).containsExactly(List.of("a", "b c d"));
    assertThat(sample.only().document().turns())
        .extracting(Turn::speaker)
        .containsExactly("a", "A B", "7");
  }

  @Test
  void passesUnknownFieldsThroughDigitForDigit() throws IOException {
    String fields =
        "'z':{'n':12345678901234567890.10,'gap':NaN,'as':[1.5e1,-0,1E+2,1e999999999999]},'text':'half \\ud83d'}\n";
    assertThat(read("\n{" + fields).convert(Format.JSONL))
        .isEqualTo(("{'doc_key':'2'," + fields).replace('\'', '"'));
  }

  @Test
  void givesListedMentionsTheirHeadsButClusterSpansNone() {
    assertThat(
            read("{'text':'a b','mentions':[{'start':0,'end':3,'head':[2,3],'kind':'name'}]}")
                .only()
                .givenMentions())
        .containsExactly(new GivenMention(new Span(0, 3), new Span(2, 3), MentionKind.NAME));
    assertThat(read("{'text':'a b','clusters':[[[2,3]],[[0,1]]]}").only().givenMentions())
        .containsExactly(GivenMention.of(new Span(0, 1)), GivenMention.of(new Span(2, 3)));
  }

  @Test
  void answersWithPredictionsAndNeverWithAFailedLinesGold() {
    assertThat(
            read("{'text':'a b','clusters':[[[0,1]]],'predicted_clusters':[[[2,3]]]}").clusters())
        .containsExactly(List.of("b"));
    assertThat(read("{'text':'a b','clusters':[[[0,1]]],'error':'too long'}").clusters()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'text':'a'|broken JSON
          {'text':'a'} {}|broken JSON
          {'text':'a','text':'b'}|Duplicate field
          ['a']|one whole JSON object
          {'txt':'a'}|neither
          {'text':3}|must be a string
          {'text':'a','sentences':[['a']]}|both
          {'text':'a','offset_unit':'token'}|offset_unit
          {'sentences':['a b']}|list of lists
          {'sentences':[['a']],'speakers':[['A','B']]}|shape
          {'text':'a','speakers':[['A']]}|goes with
          {'text':'a','clusters':[[[0,2]]]}|outside the text's 1 code points
          {'sentences':[['a']],'clusters':[[[0,1]]]}|outside the text's 1 tokens
          {'text':'ab','clusters':[[[0,1.5]]]}|whole numbers
          {'text':'ab','clusters':[[[0,1e999999999999]]]}|outside the text
          {'text':'ab','clusters':[[0,1]]}|expected a span
          {'text':'ab','mentions':[{'start':0,'end':1,'head':[1,2]}]}|outside its mention
          {'text':'ab','mentions':[{'start':0,'end':1,'kind':'verb'}]}|the kind 'verb'
          {'text':'ab','turns':[{'start':0,'end':2,'speaker':'A'},{'start':1,'end':2,'speaker':'B'}]}|overlap
          """)
  void namesTheLineAndCauseAndGoesOn(String faulty, String cause) {
    Sample sample = read("{'text':'before'}\n" + faulty + "\n{'text':'after'}");
    assertThat(sample.errors()).singleElement().asString().startsWith("stdin:2: ").contains(cause);
    assertThat(sample.documents()).extracting(SourceDocument::key).containsExactly("1", "3");
  }

  private static String resolve(String singleQuoted, List<String> dropped) {
    SourceDocument source = read(singleQuoted).only();
    Annotated result =
        Annotated.resolved(
            source, new ResolvedDocument(source.document(), "en", List.of(), List.of()));
    return Writing.toText(out -> Format.JSONL.writer().write(result, out, dropped::add))
        .replace('"', '\'');
  }

  @Test
  void keepsOwnFieldsWhoseNamesTheResultDoesNotNeed() {
    String own = "'error':'none','warnings':[1],'edits':2,'rewritten':true";
    List<String> dropped = new ArrayList<>();
    assertThat(resolve("{'text':'a','lang':'en'," + own + "}", dropped)).contains(own);
    assertThat(dropped).isEmpty();
  }

  @Test
  void aDroppedSubjectIsPlacedInCodePointsAndReadBack() {
    SourceDocument saved =
        read("{'text':'𠮷田来了。很累。','lang':'zh','offset_unit':'code_point','dropped':[{'at':5,'entity':7,'probability':0.5},{'at':5,'cluster':0}],'entities':[{'id':7,'name':'𠮷田','mentions':[{'start':0,'end':2}]}]}")
            .only();
    Resolution resolution = SavedResults.in(saved).orElseThrow();

    assertThat(resolution.dropped()).containsExactly(new ResolvedSubject(6, 0, 0.5));
    assertThat(
            Writing.toText(
                    out ->
                        Format.JSONL
                            .writer()
                            .write(Annotated.resolved(saved, resolution), out, lost -> {}))
                .replace('"', '\''))
        .contains("'dropped':[{'at':5,'entity':0,'probability':0.5000}]");
  }

  @Test
  void clearsAnEarlierRunsResultsAndSaysSo() {
    List<String> dropped = new ArrayList<>();
    assertThat(resolve(resolve("{'text':'a','rewritten':'b'}", dropped), dropped))
        .doesNotContain("rewritten");
    assertThat(resolve("{'text':'a','error':'in.jsonl:3: too long'}", dropped))
        .doesNotContain("error");
    assertThat(String.join(" ", dropped))
        .containsOnlyOnce("'rewritten'")
        .containsOnlyOnce("'error'");
  }

  @Test
  void aFailedLineKeepsOwnFieldsButError() {
    List<String> dropped = new ArrayList<>();
    BadDocumentException failure =
        new BadDocumentException(read("{'text':'a','edits':2,'error':0}").only(), "broke");
    assertThat(
            Writing.toText(out -> Format.JSONL.writer().writeFailure(failure, out, dropped::add)))
        .contains("\"edits\":2", "broke");
    assertThat(dropped).singleElement().asString().contains("'error'");
  }
}
