package dev.referent.structure.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.Markup;
import dev.referent.core.Message;
import dev.referent.core.internal.analysis.Structure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
  private static String prose(Markup markup, String text) {
    return Prose.of(Document.of(text).withMarkup(markup))
        .text()
        .strip()
        .replaceAll("\\s*\n\\s*\n\\s*", "¶");
  }

  @Test
  void markdownLosesItsMarks() {
    String page =
        """
        ---
        title: her notes
        ---
        # The kiln #
        > The **old** [kiln](a.md "its page") of
        > Smith &amp; Co\\. runs `fire_up()`.

        1. One
        2. Two<br>Three

        ```
        she
        ```
        <!-- she -->
        Who | What
        ---|:-:
        Ines | a \\| b
        """;
    assertThat(prose(Markup.MARKDOWN, page))
        .isEqualTo(
            "The kiln¶The old kiln of Smith & Co. runs `fire_up()`.¶One¶Two¶Three¶Who¶What¶Ines¶a | b");
  }

  @Test
  void htmlShowsWhatABrowserWould() {
    String page =
        """
        <!doctype html><title>Kilns</title><style>p {}</style><script>she("<p>")</script>
        <p title="she">The <B>old</B>
           ki</i>ln &copy2020 runs <code>a&lt;b</code>.<br>It is hot.<!-- she -->
        <pre>she</pre><table><tr><td>林小<b>梅</b>
        到了<td>1 < 2</table>
        """;
    assertThat(prose(Markup.HTML, page))
        .isEqualTo("Kilns¶The old kiln ©2020 runs `a<b`.\nIt is hot.¶林小梅到了¶1 < 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}Ines has\n<i>sold</i>\n\n2\n00:00:02,000 --> 00:00:03,000\n12\nkilns.\n- Why?\n",
        "\uFEFF1\r\n00:00:01,000 --> 00:00:02,000\r\nInes has\r\n\r\nsold\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\n12 kilns.\r\n-Why?",
        "WEBVTT\n\nNOTE she\n\nfirst\n00:01.000 --> 00:02.000 align:start\nInes has <00:01.500>sold\n\n00:02.000 --> 00:03.000\n12 kilns.\n&gt;&gt; Why?"
      })
  void cuesRunOn(String subtitles) {
    assertThat(prose(Markup.SUBTITLES, subtitles)).isEqualTo("Ines has sold 12 kilns.¶Why?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The Old Kiln       | Ines built it.       | The Old Kiln¶Ines built it.
          we fired the kiln  | The pots cracked     | we fired the kiln¶The pots cracked
          Yesterday we met   | Ines in town.        | Yesterday we met Ines in town.
          Ines and           | Tomas sang.          | Ines and Tomas sang.
          she knows that     | I sang.              | she knows that I sang.
          """)
  void aCueStartsAfreshAfterATitleOrWithACapitalThatNoNameExplains(
      String first, String second, String expected) {
    String times = "00:00:01,000 --> 00:00:02,000\n";
    assertThat(prose(Markup.SUBTITLES, times + first + "\n\n" + times + second))
        .isEqualTo(expected);
  }

  @Test
  void subtitlesWithoutACueAreRefused() {
    assertThatThrownBy(() -> prose(Markup.SUBTITLES, "Ines sang.")).hasMessageContaining("no cue");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It was _very_ odd [sic].\n\n- 2 * 3 * 4\n> so",
        "`Go on,' she said. `Now.'",
        "Q&amp;A\n---\n\n    x = 1"
      })
  void textThatShowsNoSignOfMarkdownIsLeftAsItIs(String text) {
    assertThat(Prose.of(Document.of(text)).text()).isEqualTo(text);
  }

  @Test
  void plainTextHasNoMarkupButColourCodes() {
    assertThat(prose(Markup.PLAIN, "# \u001B[1;31m[a](b)\u001B[0m")).isEqualTo("# [a](b)");
  }

  @Test
  void aFenceLeftOpenEndsWithItsMessage() {
    Document chat =
        Document.ofMessages(
            List.of(Message.of("assistant", "Run:\n```\nfire"), Message.of("user", "Is it safe?")));
    assertThat(Prose.of(chat).text()).doesNotContain("fire").endsWith("Is it safe?");
  }

  @ParameterizedTest
  @CsvSource({
    "MARKDOWN, '# The *kiln*\n\nHot.\n\n### Lid\n\nFlat.'",
    "HTML, <h1>The <i>kiln</i></h1>Hot.<h3>Lid</h3>Flat."
  })
  void headingsKeepTheirWordsAndLevels(Markup markup, String page) {
    Structure structure = Structures.of(Document.of(page).withMarkup(markup));
    assertThat(structure.headings())
        .extracting(each -> each.level() + structure.wording(each.span()).strip())
        .containsExactly("1The kiln", "3Lid");
  }

  /** At this size, a step that is quadratic would not end, and a recursion would overflow. */
  @ParameterizedTest
  @CsvSource({
    "HTML, <b><div>",
    "HTML, <code>",
    "HTML, '<a '",
    "HTML, &amp",
    "SUBTITLES, '<v '",
    "SUBTITLES, {\\",
    "PLAIN, a\u001B]",
    "MARKDOWN, |-",
    "MARKDOWN, '# '"
  })
  void hostileMarkupLeavesTheProseBeforeIt(Markup markup, String piece) {
    String text = "00:01.000 --> 00:02.000\nShe sang.\n\n" + piece.repeat(100_000 / piece.length());
    assertThat(Prose.of(Document.of(text).withMarkup(markup)).text()).contains("She sang.");
  }
}
