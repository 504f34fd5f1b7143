package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkupFilesTest {
  @TempDir Path folder;

  @Test
  void aFolderKeepsItsExtensionsAndItsMarkup() throws IOException {
    Map<String, String> files =
        Map.of(
            "a.HTML", "<p title=She>Ines sang.<p>%s left.",
            "b.srt",
                "1\n00:00:01,000 --> 00:00:02,000\nInes sang. %s\n\n2\n00:00:02,000 --> 00:00:03,000\nleft.\n",
            "c.md", "---\nby: She\n---\nInes sang. %s left.");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Run.write(folder.resolve("in/" + file.getKey()), file.getValue().replace("%s", "She"));
    }
    Run.of("rewrite", folder.resolve("in"), "--engine", "pairwise", "-o", folder.resolve("out"));
    files.forEach(
        (name, text) ->
            assertThat(folder.resolve("out/" + name)).hasContent(text.replace("%s", "Ines")));
  }

  @Test
  void anEncodedMailComesBackDecoded() throws IOException {
    Path mail =
        Run.write(
            folder.resolve("a.eml"),
            "Content-Transfer-Encoding: quoted-printable\n\nInes sa=\nng. She left.");
    Run run = Run.of("rewrite", mail, "--engine", "pairwise", "--to", "jsonl");
    assertThat(run.json().path("text").asText()).endsWith("8bit\n\nInes sang. She left.");
    assertThat(run.json().path("rewritten").asText()).endsWith("Ines sang. Ines left.");
    assertThat(run.err()).contains("decoded");
  }

  @Test
  void aPageCanBeRewrittenIntoAPage() {
    Path page = folder.resolve("page.html");
    Run.fed(
        "<p>Ines sang.\n\n    <p>She left. `She` slept.",
        "rewrite",
        "--engine",
        "pairwise",
        "--markup",
        "html",
        "-o",
        page);
    assertThat(page).content().startsWith("<p>Ines sang.\n\n    <p>Ines left.");
  }

  @Test
  void messagesComeBackInTheirOwnShape() throws IOException {
    String messages =
        "[{'role':'user','content':'🙂 Ines sang.','id':7},{'role':'assistant','content':null},"
            + "{'role':'user','content':[{'type':'image_url'},{'type':'text','text':'Did %s leave?'}]}]";
    Run first = rewrite("{'messages':" + messages.replace("%s", "she") + "}");
    assertThat(first.json().path("text").asText()).isEqualTo("🙂 Ines sang.\n\nDid she leave?");
    assertThat(first.json().path("rewritten_messages") + "\n")
        .isEqualTo(Run.json(messages.replace("%s", "Ines")));
    assertThat(rewrite(first.out()).json()).isEqualTo(first.json());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'hi'",
        "['hi']",
        "[{'content':'hi'}]",
        "[{'role':'user','content':3}]",
        "[],'turns':[[0,1]]"
      })
  void faultyMessagesAreNamed(String messages) {
    Run run = rewrite("{'messages':" + messages + "}");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("stdin:1", "'messages'");
  }

  private static Run rewrite(String line) {
    return Run.fed(Run.json(line), "rewrite", "--from", "jsonl", "--engine", "pairwise");
  }
}
