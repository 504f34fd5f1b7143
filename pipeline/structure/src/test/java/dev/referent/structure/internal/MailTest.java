package dev.referent.structure.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.Turn;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MailTest {
  private static final String HEADER =
      "From: \"Ines Varga\" <ines@x.org>\nTo: Tomas Reed\n <tomas@x.org>\nX-Note: she\n";

  private static Document read(String mail) {
    Findings found = new Findings(Document.of(mail));
    Mail.read(found);
    found.next();
    return found.structure().document();
  }

  private static List<String> turns(String mail) {
    Document prose = read(mail);
    return prose.turns().stream()
        .map(
            turn ->
                turn.speaker()
                    + "="
                    + prose.text().substring(turn.span().start(), turn.span().end()).strip())
        .filter(turn -> !turn.endsWith("="))
        .toList();
  }

  @Test
  void aPastedReplyHasTwoWriters() {
    Findings found = new Findings(Document.of("Yes.\n\nOn Friday, Bo wrote:\n> May I?"));

    assertThat(Mail.readIfPasted(found)).isTrue();
    assertThat(found.turns())
        .extracting(turn -> turn.speaker())
        .startsWith("sender")
        .endsWith("Bo");
    assertThat(Mail.readIfPasted(new Findings(Document.of("Bo wrote:\n\n> A poem.")))).isFalse();
  }

  @Test
  void aPastedReplyMayQuoteAHeader() {
    Findings found =
        new Findings(
            Document.of("Yes.\n\n-----Original Message-----\nFrom: Bo\nSent: Friday\n\nMay I?"));

    assertThat(Mail.readIfPasted(found)).isTrue();
    assertThat(found.turns())
        .extracting(turn -> turn.speaker())
        .startsWith("sender")
        .endsWith("Bo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void eachQuotationHasItsWriter(String lineEnd) {
    String body =
        """
        Subject: Kiln

        I agree.

        On Mon, 3 Jun 2024 at 9:14 AM Tomas Reed <tomas@x.org>
        wrote:
        > I asked.
        >
        > Clara Marsh wrote:
        >> I left.

        I will.

        From: Bo Li <bo@x.org>
        Sent: Monday

        I know.
        """;
    assertThat(turns((HEADER + body).replace("\n", lineEnd)))
        .containsExactly(
            "Ines Varga=Ines Varga",
            "Tomas Reed=Tomas Reed",
            "Ines Varga=Kiln",
            "Ines Varga=I agree.",
            "Tomas Reed=Tomas Reed",
            "Tomas Reed=I asked.",
            "Clara Marsh=Clara Marsh",
            "Clara Marsh=I left.",
            "Ines Varga=I will.",
            "Bo Li=Bo Li",
            "Bo Li=I know.");
  }

  @Test
  void onlyTheTextsOfAMultipartAreDecodedAndRead() {
    String parts =
        """
        Content-Type: multipart/mixed; boundary=b

        --b
        Content-Type: text/plain; charset=utf-8
        Content-Transfer-Encoding: 8bit

        她
        --b
        Content-Type: text/html

        <p>I agree.</p><a href="mailto:tomas@x.org"></a><blockquote>I asked.</blockquote>
        --b
        Content-Disposition: attachment
        Content-Transfer-Encoding: base64

        c2hl
        --b--
        """;
    String decoded =
        new MailParts(
                HEADER
                    + parts
                        .replace("; charset=utf-8", ";\n charset=\"GB2312\"")
                        .replace("8bit", "base64")
                        .replace("她", "y/0="))
            .decoded();
    assertThat(decoded).isEqualTo(HEADER + parts);
    assertThat(turns(decoded))
        .endsWith("Ines Varga=她", "Ines Varga=I agree.", "Tomas Reed=I asked.");
  }

  @Test
  void aNameMayBeEncodedOrNot() {
    assertThat(read("From: =?utf-8?Q?Ra=C3=BAl?= <r@x.org>\nTo: 张敏 <z@x.org>\n\nHi.").turns())
        .map(Turn::speaker)
        .containsExactly("Raúl", "张敏", "Raúl");
  }

  @Test
  void whatCannotBeReadIsRefused() {
    String deep =
        IntStream.range(0, 5000)
            .mapToObj(i -> "Content-Type: multipart/mixed; boundary=" + i + "x\n\n--" + i + "x\n")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> read(deep)).hasMessageContaining("nested");
    assertThatThrownBy(() -> read("Ines sang.\n\nShe left.")).hasMessageContaining("no header");
    assertThatThrownBy(() -> new MailParts("Content-Transfer-Encoding: base64\n\n/w==").decoded())
        .hasMessageContaining("charset");
  }
}
