package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.internal.labels.LabelledDocument;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
  @ParameterizedTest
  @EnumSource(names = {"JSONL", "CONLL", "CONLLU"})
  void readsWindowsFilesLikeCleanOnes(Format format) throws IOException {
    String clean =
        Sample.read(
                Format.JSONL,
                "{\"sentences\":[[\"é\",\"b\"],[\"c\"]],\"clusters\":[[[0,1],[2,2]]]}")
            .convert(format);
    LabelledDocument expected = Sample.read(format, clean).only().labelled();
    String windows = "\uFEFF" + clean.replace("\n", "\r\n") + "\r\n\r\n";
    assertThat(Sample.read(format, windows).only().labelled()).isEqualTo(expected);
    assertThat(Sample.read(null, windows).only().labelled()).isEqualTo(expected);
    assertThat(Sample.read(format, clean.replace("\t", "  ")).only().labelled())
        .isEqualTo(expected);
    assertThat(
            Sample.read(format, clean.getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_16)
                .only()
                .labelled())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheCharset(String charset) {
    byte[] bytes = "\uFEFF王芳 left.\r\n".getBytes(Charset.forName(charset));
    for (Charset stated : List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)) {
      assertThat(Sample.read(Format.TEXT, bytes, stated).only().document().text())
          .isEqualTo("王芳 left.\r\n");
    }
  }

  @Test
  void keepsTextExactlyButForTheByteOrderMark() {
    assertThat(Sample.read(Format.TEXT, "\uFEFF a\r\n\r\n\tb\r").only().document().text())
        .isEqualTo(" a\r\n\r\n\tb\r");
  }

  @Test
  void failsOnlyTheLineWithForeignBytesHoweverFarInItIs() {
    String good = "{\"text\":\"fine\"}\n".repeat(5000);
    byte[] bytes = (good + "{\"text\":\"café\"}\n" + good).getBytes(StandardCharsets.ISO_8859_1);
    Sample sample = Sample.read(Format.JSONL, bytes, StandardCharsets.UTF_8);
    assertThat(sample.errors())
        .singleElement()
        .asString()
        .startsWith("stdin:5001: ")
        .contains("--encoding");
    assertThat(sample.documents()).hasSize(10000);
  }

  @Test
  void refusesTextThatEndsInsideACharacter() {
    byte[] bytes = {'a', '\n', (byte) 0xE4, (byte) 0xB8};
    assertThat(Sample.read(Format.TEXT, bytes, StandardCharsets.UTF_8).errors())
        .singleElement()
        .asString()
        .startsWith("stdin:2: the bytes are not UTF-8");
  }

  @Test
  void refusesTextOverTheLimit() {
    assertThat(Sample.read(Format.TEXT, "\uFEFF" + "a".repeat(1000)).only().document().text())
        .hasSize(1000);
    assertThat(Sample.read(Format.TEXT, "a".repeat(1001)).errors())
        .singleElement()
        .asString()
        .contains("1000", "--max-chars");
  }
}
