package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Span;
import dev.referent.core.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConllTest {
  private static String document(String... rows) {
    return "#begin document (d); part 0\n" + String.join("\n", rows) + "\n#end document\n";
  }

  private static Sample read(String... rows) {
    return Sample.read(Format.CONLL, document(rows));
  }

  @Test
  void nestsAnEntityInsideItself() {
    assertThat(read("d 0 0 a (1(1", "d 0 1 b 1)", "d 0 2 c 1)").clusters())
        .containsExactly(List.of("a b c", "a b"));
  }

  @Test
  void takesOpeningsBeforeClosingsWhateverTheWrittenOrder() {
    assertThat(read("d 0 0 a (7", "d 0 1 b 7)|(7", "d 0 2 c 7)").clusters())
        .containsExactly(List.of("a b c", "b"));
  }

  @Test
  void tellsAnEmptyCellFromAStrayTab() {
    Sample sample = read("d\t0\t0\t1)\t", "d\t0\t1\t_\t_\t_\t", "d\t0\t2\tb\t(3)\t");
    assertThat(sample.only().document().text()).isEqualTo("1) _ b");
    assertThat(sample.clusters()).containsExactly(List.of("b"));
  }

  @Test
  void readsKeysWithoutWords() {
    assertThat(read("d (0", "d 0)", "", "d -").clusters()).containsExactly(List.of("_ _"));
  }

  @Test
  void keepsTheFirstCopyOfARepeatedSpanAndSaysSo() {
    Sample sample = read("d 0 0 a (1)", "d 0 1 b (3)|(1)");
    assertThat(sample.clusters()).containsExactly(List.of("a", "b"));
    assertThat(sample.only().warnings()).singleElement().asString().contains("'b'", "twice");
  }

  @Test
  void echoesTheHeaderAndOtherColumnsWithTabs() throws IOException {
    Sample sample = read("# note", "d  0 0 I PRP (NP*) - - - Ines * (ARG0*) (9)");
    assertThat(sample.only().key()).isEqualTo("d_0");
    assertThat(sample.only().document().turns()).containsExactly(new Turn(new Span(0, 1), "Ines"));
    assertThat(sample.convert(Format.CONLL))
        .isEqualTo(
            document("# note", "d\t0\t0\tI\tPRP\t(NP*)\t-\t-\t-\tInes\t*\t(ARG0*)\t(0)", ""));
  }

  @Test
  void goesOnAfterFaultyDocuments() {
    Sample sample =
        Sample.read(
            Format.CONLL,
            document("d 0 0 a (1")
                + document("d 0 0 a 2)")
                + "#begin document (cut)\nd 0 0 a -\n"
                + document("d 0 0 a x")
                + document("d 0 0 fine -"));
    assertThat(sample.errors()).hasSize(4);
    assertThat(sample.errors().get(0))
        .isEqualTo("stdin:2: unbalanced brackets: (1 is never closed");
    assertThat(sample.errors().get(1)).startsWith("stdin:5: unbalanced brackets: 2)");
    assertThat(sample.errors().get(2)).startsWith("stdin:7: ").contains("#end document");
    assertThat(sample.errors().get(3)).startsWith("stdin:10: the last column");
    assertThat(sample.documents()).extracting(d -> d.document().text()).containsExactly("fine");
  }

  @Test
  void saysThatItCannotWriteMentionsSharingABoundaryToken() throws IOException {
    Sample json =
        Sample.read(
            Format.JSONL, "{\"sentences\":[[\"a\",\"b\",\"c\"]],\"clusters\":[[[0,1],[1,2]]]}");
    List<String> dropped = new ArrayList<>();
    assertThat(Sample.read(Format.CONLL, json.convert(Format.CONLL, dropped)).clusters())
        .containsExactly(List.of("a b"));
    assertThat(dropped).singleElement().asString().contains("overlap");
    assertThat(Sample.read(Format.CONLLU, json.convert(Format.CONLLU)).clusters())
        .containsExactly(List.of("a b", "b c"));
  }
}
