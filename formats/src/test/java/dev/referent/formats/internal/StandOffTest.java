package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.brat.BratWriter;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StandOffTest {
  private static final Path SAMPLES =
      Path.of(System.getProperty("referent.root"), "examples", "corpora");

  @TempDir Path folder;

  private static Sample brat(Path folder, String text, String labels) throws IOException {
    Files.writeString(folder.resolve("a.txt"), text);
    return FuzzTest.read(Files.writeString(folder.resolve("a.ann"), labels));
  }

  @Test
  void bratJoinsEquivalencesAndRelationsAndCountsCodePoints() throws IOException {
    Sample sample =
        brat(
            folder,
            "🙂 Ines sang. She left her hat.",
            "T1\tperson 2 6\tInes\nT2 person 13 16 She\nT3\tMention 22 25\ther\nT4\tMention 22 29\ther hat\n\n*\tCoreference T1 T2\nR1\tCoref Arg1:T3 Arg2:T2\nR2\tOwns Arg1:T1 Arg2:T4");
    assertThat(sample.clusters())
        .containsExactly(List.of("Ines", "She", "her"), List.of("her hat"));
    assertThat(sample.only().warnings())
        .singleElement()
        .asString()
        .contains("'Owns'", "--link-types");
  }

  @Test
  void bratPassesOverTheTailOfALink() throws IOException {
    String mentions = "T1\tA 0 4\tInes\nT2\tA 11 14\tShe\nT3\tA 20 23\ther\n";
    String links = "R1\tCoref Arg1:T2 Arg2:T1\tsure: T9\n*\tCoreference T2 T3\tas above\n";
    assertThat(brat(folder, "Ines sang. She left her hat.", mentions + links).clusters())
        .containsExactly(List.of("Ines", "She", "her"));
  }

  @Test
  void bratsConfigurationGainsTheTypesThatAreWritten() throws IOException {
    SourceDocument source =
        brat(folder, "Ines sang.", "T1\tPER 0 4\tInes\nT2\tsong 5 9\tsang").only();
    Annotated annotated = Annotated.converted(source, source.document());
    String own = "# Ours\r\n[entities]\r\n!art\r\n\tsong\r\n[events]\r\nPER\r\n";

    assertThat(BratWriter.withTypesOf(annotated, own))
        .isEqualTo(own.replace("!art", "PER\r\n!art"));
    assertThat(BratWriter.withTypesOf(annotated, BratWriter.configuration()))
        .startsWith("[entities]\nPER\nsong\nMention\nperson\n");
  }

  @Test
  void bratNamesATextThatWasEdited() throws IOException {
    assertThat(brat(folder, "So Ines sang.", "T1\tperson 0 4\tInes").errors())
        .singleElement()
        .asString()
        .contains("a.ann:1", "'So I' and not 'Ines'");
  }

  @Property(seed = "1", tries = 200)
  void bratLosesNothingOfTextClustersAndTypes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> words = List.of("Ines", "她", "🙂", "a;b", "<&>", "7");
    List<String> gaps = List.of(" ", "\n", "\r\n", "\t", "", "\u2028");
    StringBuilder text = new StringBuilder();
    List<Span> tokens = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      int start = text.length();
      tokens.add(new Span(start, text.append(words.get(random.nextInt(6))).length()));
      text.append(gaps.get(random.nextInt(6)));
    }
    Map<Integer, List<LabelledMention>> clusters = new LinkedHashMap<>();
    random
        .ints(6, 0, 8)
        .mapToObj(
            first ->
                new Span(
                    tokens.get(first).start(), tokens.get(first + random.nextInt(8 - first)).end()))
        .distinct()
        .sorted()
        .forEach(
            span ->
                clusters
                    .computeIfAbsent(random.nextInt(3), unseen -> new ArrayList<>())
                    .add(LabelledMention.of(span)));
    List<LabelledEntity> entities =
        clusters.entrySet().stream()
            .map(
                each ->
                    new LabelledEntity(
                        each.getKey() == 0 ? null : "type" + each.getKey(), each.getValue()))
            .toList();
    LabelledDocument labelled =
        new LabelledDocument("a", Document.of(text.toString()), entities, List.of());
    List<String> dropped = new ArrayList<>();
    String labels =
        BratWriter.labels(
            Annotated.converted(
                new SourceDocument("a", labelled, true, null, null, Layout.NONE, List.of()),
                labelled.document()),
            dropped::add);
    Path scratch = Files.createTempDirectory("brat");
    try {
      assertThat(brat(scratch, text.toString(), labels).only().labelled()).isEqualTo(labelled);
      assertThat(dropped).isEmpty();
    } finally {
      for (Path each : List.of(scratch.resolve("a.txt"), scratch.resolve("a.ann"), scratch)) {
        Files.delete(each);
      }
    }
  }

  @Test
  void aceKeepsHeadsAndMentionTypesPastAnEntityReference() {
    Sample sample = FuzzTest.read(SAMPLES.resolve("ace/NEWS1.apf.xml"));
    assertThat(sample.clusters()).contains(List.of("Reyl & Varga", "The Lisbon firm", "it"));
    List<LabelledMention> mentions =
        sample.only().response().stream().flatMap(entity -> entity.mentions().stream()).toList();
    assertThat(mentions)
        .filteredOn(mention -> mention.kind() == MentionKind.NOMINAL)
        .extracting(mention -> sample.text(mention.head()))
        .contains("firm");
    assertThat(mentions)
        .filteredOn(LabelledMention::prenominal)
        .extracting(mention -> sample.text(mention.span()))
        .containsExactly("Lisbon");
    assertThat(sample.only().response()).extracting(LabelledEntity::type).contains("ORG", "GPE");
  }

  @Test
  void aceReadsNoEntityFromAnotherFile() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "Ines");
    Files.writeString(folder.resolve("a.sgm"), "Ines");
    Path labels =
        Files.writeString(
            folder.resolve("a.apf.xml"),
            "<!DOCTYPE source_file [<!ENTITY name SYSTEM \""
                + other.toUri()
                + "\">]><source_file><entity><entity_mention><extent><charseq START=\"0\" END=\"3\">&name;</charseq></extent></entity_mention></entity></source_file>");
    assertThat(FuzzTest.read(labels).errors()).singleElement().asString().contains("broken XML");
  }

  @Test
  void mucFollowsLinksInBothDirectionsAndGoesOnAfterABadDocument() {
    Sample sample =
        Sample.read(
            Format.MUC,
            "<DOC>\n<COREF ID=\"1\">x\n</DOC>\n<DOC><DOCNO> n2 </DOCNO><COREF ID=\"1\" REF=\"2\">She</COREF> is <COREF ID=2 MIN=\"welder\">the welder of <COREF ID=\"3\">A&amp;B</COREF></COREF>.</DOC>");
    assertThat(sample.errors()).containsExactly("stdin:2: a <COREF> is never closed");
    Sample good = new Sample(sample.documents(), List.of());
    assertThat(good.only().key()).isEqualTo("n2");
    assertThat(good.clusters())
        .containsExactly(List.of("She", "the welder of A&B"), List.of("A&B"));
    assertThat(good.text(good.only().response().get(0).mentions().get(1).head()))
        .isEqualTo("welder");
  }

  @ParameterizedTest
  @EnumSource(names = {"JSONL", "CONLL", "CONLLU"})
  void aDocumentFarOverTheLimitIsRefusedAndTheNextIsRead(Format format) {
    String content =
        switch (format) {
          case JSONL -> "{\"text\":\"" + "a".repeat(2_000_000) + "\"}\n{\"text\":\"b\"}";
          case CONLL ->
              "#begin document a\n"
                  + "a 0 0 word -\n".repeat(900)
                  + "#end document\n#begin document b\nb 0 0 b -\n#end document";
          default ->
              "# newdoc\n"
                  + "1 word _ _ _ _ _ _ _ _\n\n".repeat(900)
                  + "# newdoc\n1 b _ _ _ _ _ _ _ _\n";
        };
    Sample sample = Sample.read(format, content);
    assertThat(sample.errors()).singleElement().asString().contains("--max-chars");
    assertThat(sample.documents())
        .extracting(document -> document.document().text())
        .containsExactly("b");
  }
}
