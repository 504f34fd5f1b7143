package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.KnownEntity;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesFileTest {
  private static final List<KnownEntity> NAMES =
      List.of(KnownEntity.of("Acme, Inc.", "Acme"), KnownEntity.of("王芳", "小芳", "Fang"));

  @TempDir Path folder;

  private List<KnownEntity> read(String name, String content, Charset charset) throws IOException {
    return NamesFile.read(Files.writeString(folder.resolve(name), content, charset));
  }

  private List<KnownEntity> csv(String content) throws IOException {
    return read("names.CSV", content, StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Acme, Inc.\",Acme,\r\n王芳,小芳,Fang\r\n,,\r\n",
        "\uFEFFAcme, Inc.;Acme;\r\n王芳;小芳;Fang\r\n",
        "\"Acme, Inc.\";\"Acme\"\n\"王芳\";\"小芳\";\"Fang\"",
        "sep=;\nAcme, Inc.;Acme\n王芳;小芳;Fang",
        "Our names,\n\nName,Aliases\n\"Acme, Inc.\",Acme\n王芳,\"小芳; Fang\"\n",
        "alias 1,name,alias 2\nAcme,\"Acme, Inc.\",\n小芳,王芳,Fang\n"
      })
  void readsWhatSpreadsheetsSave(String content) throws IOException {
    assertThat(csv(content)).isEqualTo(NAMES);
  }

  @Test
  void readsASpreadsheetsUnicodeText() throws IOException {
    assertThat(
            read(
                "names.txt",
                "\uFEFF\"Acme, Inc.\"\tAcme\t\r\n王芳\t小芳\tFang\r\n",
                StandardCharsets.UTF_16LE))
        .isEqualTo(NAMES);
  }

  @Test
  void takesIdsFromTheirColumn() throws IOException {
    assertThat(csv("id,name\n007,Ines\n"))
        .containsExactly(new KnownEntity("007", "Ines", List.of()));
  }

  @Test
  void namesTheLineOfWhatItCannotTell() {
    assertThatThrownBy(() -> csv("Varga, Ines;Nessa\n")).hasMessageContainingAll(":1: ", "unclear");
    assertThatThrownBy(() -> read("names", "Tom\nInes Varga,Nessa", StandardCharsets.UTF_8))
        .hasMessageContainingAll(":2: ", ".csv");
    assertThatThrownBy(() -> csv("name,job\nInes,singer\n"))
        .hasMessageContainingAll(":1: ", "'job'");
    assertThatThrownBy(() -> csv("Ines\n\"Tomas,Tom\n")).hasMessageContainingAll(":2: ", "quote");
    assertThatThrownBy(() -> read("names.txt", "Inés", StandardCharsets.ISO_8859_1))
        .hasMessageContaining("save the list as UTF-8");
  }
}
