package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.referent.core.Document;
import dev.referent.core.MentionKind;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.litbank.LitBankTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorporaTest {
  @TempDir Path folder;

  private Path write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), content);
  }

  private static Path shared(String name) {
    String shared = System.getProperty("referent.shared", "");
    assumeFalse(shared.isEmpty(), "set referent.shared to run this");
    return Path.of(shared, name);
  }

  @Test
  void readsAFoldersLabelledFilesInOrder() throws IOException {
    for (String name : List.of("b.jsonl", "a/z.jsonl", ".hidden/a.jsonl", "LICENSE.txt")) {
      write(name, "{\"text\":\"a\"}");
    }
    assertThat(Corpora.read(folder))
        .extracting(LabelledDocument::key)
        .containsExactly("a/z.jsonl:1", "b.jsonl:1");
  }

  @Test
  void namesFileLineAndCause() throws IOException {
    Path file = write("a.jsonl", "\n{}");
    assertThatThrownBy(() -> Corpora.read(folder))
        .isInstanceOf(ReferentException.class)
        .hasMessageStartingWith(file + ":2: the line has neither");
    assertThatThrownBy(() -> Corpora.read(folder.resolve("none")))
        .hasMessageEndingWith("none: no such file or folder");
  }

  @Test
  void recognisesIndentedJson() throws IOException {
    Path file = write("a.json", "[\n  {\"text\": \"a\"}\n]\n");
    assertThatThrownBy(() -> Corpora.read(file)).hasMessageContaining(":1: this is indented JSON");
  }

  @Test
  void addsLitBanksTypesAndKinds() throws IOException {
    Path corpus =
        write(
            "n.conll",
            "#begin document (n); part 0\nn 0 0 Ines (0)\n\nn 0 0 she (0)\n#end document\n");
    write(
        "types/dev/n.ann",
        "MENTION\tT0\t0\t0\t0\t0\tInes\tPER\tPROP\nCOREF\tT0\tInes-0\nMENTION\tT1\t1\t0\t1\t0\tshe\tPER\tPRON\n");
    LabelledEntity entity =
        new LitBankTypes(folder.resolve("types"))
            .addTo(Corpora.read(corpus).get(0))
            .entities()
            .get(0);
    assertThat(entity.type()).isEqualTo("PER");
    assertThat(entity.mentions())
        .extracting(LabelledMention::kind)
        .containsExactly(MentionKind.NAME, MentionKind.PRONOUN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"reference", "corefud"})
  void readsTheScorersOwnCases(String name) throws IOException {
    try (Stream<Path> files = Files.list(shared("scorer-cases/" + name))) {
      assertThat(files.filter(file -> file.getFileName().toString().startsWith("TC-")).toList())
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(Corpora.read(file))
                      .singleElement()
                      .satisfies(d -> assertThat(d.entities()).isNotEmpty()));
    }
  }

  @Test
  void rebuildsEverySentenceOfGumAsItsTextCommentHasIt() throws IOException {
    for (Source file : Folders.list(shared("corpora/gum/dev"), ReadOptions.CORPUS).sources()) {
      Document document = Corpora.read(file.path()).get(0).document();
      assertThat(document.sentences().orElseThrow())
          .extracting(
              words ->
                  "# text = "
                      + document
                          .text()
                          .substring(words.get(0).start(), words.get(words.size() - 1).end()))
          .isEqualTo(
              Files.readAllLines(file.path()).stream()
                  .filter(line -> line.startsWith("# text = "))
                  .toList());
    }
  }
}
