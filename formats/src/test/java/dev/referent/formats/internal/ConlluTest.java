package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConlluTest {
  private static final String HEADER = "# newdoc id = d\n# global.Entity = eid-etype-head-other\n";
  private static final String PARSED =
      tabbed(
          """
          # newdoc id = d
          # global.Entity = GRP-etype-identity
          # speaker = Tomas K
          1 The the DET DT _ 2 det _ Entity=(1-big%2Dship-A-B
          2 ferry ferry NOUN NN _ 3 nsubj _ Entity=1)|Note=x
          3 left leave VERB VBD _ 0 root _ _

          # newpar
          1-2 It's _ _ _ _ _ _ _ _
          1 It it PRON PRP _ 3 nsubj _ Bridge=2<1|Entity=(1-big%2Dship)
          2 's be AUX VBZ _ 3 cop _ _
          3 late late ADJ JJ _ 0 root _ SpaceAfter=No
          4 . . PUNCT . _ 3 punct _ _

          """);

  private static String tabbed(String text) {
    return text.lines()
        .map(line -> line.startsWith("#") ? line : line.replace(' ', '\t'))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  private static String row(String id, String form, String entity) {
    return id
        + "\t"
        + form
        + "\t_".repeat(7)
        + "\t"
        + (entity.isEmpty() ? "_" : "Entity=" + entity)
        + "\n";
  }

  @Test
  void rebuildsTheTextAndFindsHeadsInTheTree() {
    Sample sample = Sample.read(Format.CONLLU, PARSED);
    LabelledDocument document = sample.only().labelled();
    assertThat(document.document().text()).isEqualTo("The ferry left\n\nIt's late.");
    assertThat(document.document().turns()).containsExactly(new Turn(new Span(0, 14), "Tomas K"));
    assertThat(document.tree()).extracting(TreeWord::parent).containsExactly(1, 2, -1, 5, 5, -1, 5);
    assertThat(document.entities())
        .containsExactly(
            new LabelledEntity(
                "big-ship",
                List.of(
                    new LabelledMention(new Span(0, 9), new Span(4, 9), MentionKind.NOMINAL),
                    new LabelledMention(new Span(16, 18), new Span(16, 18), MentionKind.PRONOUN))));
  }

  @Test
  void convertsToItselfUnchanged() throws IOException {
    assertThat(Sample.read(Format.CONLLU, PARSED).convert(Format.CONLLU)).isEqualTo(PARSED);
  }

  @Test
  void replacesOnlyTheEntitiesWithAResult() throws IOException {
    SourceDocument source = Sample.read(Format.CONLLU, PARSED).only();
    Resolution resolution = new ResolvedDocument(source.document(), "en", List.of(), List.of());
    StringWriter out = new StringWriter();
    List<String> dropped = new ArrayList<>();
    Format.CONLLU
        .writer()
        .write(
            new Annotated(source, source.document(), source.response(), resolution, null),
            out,
            dropped::add);
    assertThat(out.toString())
        .isEqualTo(
            PARSED
                .replace("GRP-etype-identity", "eid-etype-head-other")
                .replace("(1-big%2Dship-A-B", "(e1-big%2Dship-2")
                .replace("=1)", "=e1)")
                .replace("Bridge=2<1|Entity=(1-big%2Dship)", "Entity=(e1-big%2Dship-1)"));
    assertThat(dropped).singleElement().asString().contains("Bridge");
  }

  @Test
  void countsTheHeadOverEmptyNodesAndAllParts() {
    Sample sample =
        Sample.read(
            Format.CONLLU,
            HEADER
                + row("1", "a", "(e1[1/2]-x-3")
                + row("1.1", "_", "(e2-x-1)e1[1/2])")
                + row("2", "b", "")
                + row("3", "c", "(e1[2/2]-x-3)"));
    assertThat(sample.clusters()).containsExactly(List.of("a b c"));
    assertThat(sample.text(sample.only().response().get(0).mentions().get(0).head()))
        .isEqualTo("c");
    assertThat(String.join("\n", sample.only().warnings()))
        .contains("empty nodes", "discontinuous");
  }

  @Test
  void sharesAFusedFormAmongItsWordsAndKeepsTheirSpelling() throws IOException {
    Sample sample =
        Sample.read(
            Format.CONLLU,
            row("1-2", "del", "")
                + row("1", "de", "")
                + row("2", "el", "")
                + row("3-4", "à", "")
                + row("3", "a", "")
                + row("4", "a", ""));
    assertThat(sample.only().document().text()).isEqualTo("del a a");
    assertThat(sample.convert(Format.JSONL)).contains("[[\"de\",\"el\",\"a\",\"a\"]]");
  }

  @Test
  void carriesTheEntityHeaderPastAFaultyDocument() {
    Sample sample =
        Sample.read(
            Format.CONLLU, HEADER + row("1", "a", "(e1") + "\n# newdoc\n" + row("1", "b", "(e2)"));
    assertThat(sample.errors())
        .containsExactly("stdin:3: unbalanced brackets: '(e1' is never closed");
    assertThat(sample.documents())
        .singleElement()
        .satisfies(d -> assertThat(d.response()).hasSize(1));
  }

  @ParameterizedTest
  @CsvSource({
    "e1),not open",
    "(e1-x-2),beyond",
    "(e1-x-y),not a position",
    "(e1[1/2]),missing",
    "(e1[2/2]),no earlier part",
    "e1,cannot read"
  })
  void namesTheFaultInABracket(String entity, String cause) {
    assertThat(Sample.read(Format.CONLLU, HEADER + row("1", "a", entity)).errors())
        .singleElement()
        .asString()
        .startsWith("stdin:3: ")
        .contains(cause);
  }

  @Test
  void refusesEntitiesWithoutTheirHeader() {
    assertThat(Sample.read(Format.CONLLU, row("1", "a", "(e1)")).errors())
        .singleElement()
        .asString()
        .contains("global.Entity");
  }

  @Test
  void neverWritesASpanTwice() throws IOException {
    assertThat(
            Sample.read(Format.CONLLU, HEADER + row("1", "a", "(e1)(e2)")).convert(Format.CONLLU))
        .contains("Entity=(e1)\n");
  }

  @Test
  void keepsEntityAndSentenceIdsUniqueInAFile() throws IOException {
    String line = "{\"doc_key\":\"same\",\"sentences\":[[\"a\"]],\"clusters\":[[[0,0]]]}\n";
    assertThat(Sample.read(Format.JSONL, line + line).convert(Format.CONLLU))
        .containsSubsequence("same-1", "(e1)", "same-2", "(e2)");
  }
}
