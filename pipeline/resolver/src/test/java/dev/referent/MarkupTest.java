package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.KnownEntity;
import dev.referent.core.Markup;
import dev.referent.core.Mention;
import dev.referent.core.Message;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Span;
import dev.referent.structure.internal.Prose;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Markup changes neither what is found nor anything but the prose. */
class MarkupTest {
  private static final Resolver RESOLVER = Resolver.builder().engine("pairwise").build();
  private static final List<String> PARAGRAPHS =
      List.of(
          "Ines Varga opened the workshop. She thanked her brother.",
          "Tomas Reed repaired the engine. He said that it was broken.",
          "The company hired Clara Marsh. She designed its first product.");

  /** Each marks up a paragraph's words at random. */
  private enum Wrapping {
    MARKDOWN(
        Markup.MARKDOWN,
        "---\nby: her\n---\n",
        "> %s\n\n```\nshe\n```\n\n",
        "**%s**",
        "[%s](she.md \"his\")"),
    HTML(
        Markup.HTML,
        "<script>she()</script>",
        "<p class=her>%s</p><!-- he -->",
        "<b>%s</b>",
        "\n<a href='/she'>%s</a>"),
    SUBTITLES(
        Markup.SUBTITLES,
        "",
        "1\n00:00:01,000 --> 00:00:02,000\n- %s\n\n",
        "<i>%s</i>",
        "%s\n\n2\n00:00:02,000 --> 00:00:03,000\n"),
    MAIL(Markup.MAIL, "X-Note: she\n\n", "> %s\n\n", "%s", "%s"),
    TERMINAL(Markup.PLAIN, "", "%s\n\n", "\u001B[1m%s\u001B[0m", "\u001B[38;5;9m%s");

    final Markup markup;
    final String opening;
    final String paragraph;
    final String one;
    final String other;

    Wrapping(Markup markup, String opening, String paragraph, String one, String other) {
      this.markup = markup;
      this.opening = opening;
      this.paragraph = paragraph;
      this.one = one;
      this.other = other;
    }

    String wrap(String prose, Random random) {
      String words =
          Pattern.compile("\\w+(?= )")
              .matcher(prose)
              .replaceAll(
                  word ->
                      List.of(one, other, "%s").get(random.nextInt(3)).replace("%s", word.group()));
      return paragraph.replace("%s", words);
    }
  }

  @Property(seed = "1", tries = 40)
  void wrappedProseHasTheSameEntitiesAndEdits(@ForAll Wrapping wrapping, @ForAll long seed) {
    Random random = new Random(seed);
    List<String> paragraphs =
        random.ints(2, 0, PARAGRAPHS.size()).mapToObj(PARAGRAPHS::get).toList();
    String text =
        wrapping.opening
            + paragraphs.stream()
                .map(each -> wrapping.wrap(each, random))
                .collect(Collectors.joining());
    Document page =
        Document.of(random.nextBoolean() ? text : text.replace("\n", "\r\n"))
            .withMarkup(wrapping.markup);

    Rewrite plain = RESOLVER.rewrite(String.join("\n\n", paragraphs));
    Rewrite wrapped = RESOLVER.rewrite(RESOLVER.resolve(page));

    assertThat(heads(wrapped.resolution())).isNotEmpty().isEqualTo(heads(plain.resolution()));
    assertThat(changes(wrapped)).isEqualTo(changes(plain));
    assertThat(words(Prose.of(Document.of(wrapped.text()).withMarkup(wrapping.markup)).text()))
        .isEqualTo(words(plain.text()));
  }

  @Property(seed = "1", tries = 300)
  void anyTextGetsSpansOfItsOwn(@ForAll Markup markup, @ForAll long seed) {
    List<String> pieces =
        List.of(
            "Ines ",
            "she ",
            "她",
            "Bo: ",
            " 1:00",
            "a-\n",
            "\n",
            "\n\n",
            "\r",
            "# ",
            "`",
            "*",
            "[",
            "](a)",
            "|",
            "-|-",
            "> ",
            "<p>",
            "</b>",
            "<code>",
            "</code>",
            "<table>",
            "<br>",
            "<v Bo>",
            "\n> ",
            "Bo wrote:\n>",
            "\nFrom: Al\n",
            "&amp;",
            "&#x1F600;",
            "&nvlt;",
            "\\",
            "\0",
            "\uFEFF",
            "\u001B[0m",
            ". ");
    String text =
        "From: Bo <b@x.org>\n\n00:01.000 --> 00:02.000\n"
            + new Random(seed)
                .ints(16, 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    Resolution result =
        RESOLVER.resolve(
            Document.of(text).withMarkup(markup), Options.defaults().withSingletons(true));
    assertThat(RESOLVER.rewrite(result).resolution().document().text()).isEqualTo(text);
    assertThat(result.entities().stream().flatMap(entity -> entity.mentions().stream()))
        .allMatch(
            mention ->
                mention.span().contains(mention.head())
                    && mention.text().equals(at(text, mention.span())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HTML      | <p>{Smith &amp; Sons} grew. {It} hired.      | Smith &amp; Sons
          HTML      | <p>{The <code>a&lt;B</code> type} grew. {It} broke. | The <code>a&lt;B</code> type
          MARKDOWN  | We use `{fire_up}`. {It} works.              | `fire_up`
          MARKDOWN  | {The `--max-heat` flag} is new. {It} works.  | The `--max-heat` flag
          MARKDOWN  | {Ines *Varga* Reed} sang. *{She}* left.      | Ines Varga Reed
          PLAIN     | {The com-~pany} grew. {It} hired.            | The company
          PLAIN     | {The well-~known chef} sang. {He} left.      | The well-known chef
          PLAIN     | {Ines Varga-~Reed} sang. {She} left.         | Ines Varga-Reed
          """)
  void aNameIsCopiedInTheMarkupOfItsText(Markup markup, String marked, String copy) {
    String text = marked.replaceAll("[{}]", "").replace('~', '\n');
    List<Span> mentions =
        List.of(
            new Span(marked.indexOf('{'), marked.indexOf('}') - 1),
            new Span(marked.lastIndexOf('{') - 2, marked.lastIndexOf('}') - 3));
    Rewrite rewrite =
        RESOLVER.rewrite(
            RESOLVER.fromClusters(Document.of(text).withMarkup(markup), List.of(mentions)));
    assertThat(rewrite.resolution().entities().get(0).mentions())
        .map(Mention::span)
        .isEqualTo(mentions);
    assertThat(rewrite.edits())
        .map(edit -> List.of(edit.span(), edit.replacement()))
        .containsExactly(List.of(mentions.get(1), copy));
  }

  @Test
  void aUsersNameIsEscaped() {
    Options known =
        Options.defaults()
            .withKnownEntities(List.of(new KnownEntity("1", "Ines <b>", List.of("Ines"))));
    Resolution page =
        RESOLVER.resolve(Document.of("<p>Ines sang. She left.").withMarkup(Markup.HTML), known);
    assertThat(
            RESOLVER
                .rewrite(page, RewriteOptions.defaults().withStyle(RewriteStyle.ANNOTATE))
                .text())
        .endsWith("She [Ines &lt;b&gt;] left.");
  }

  @Test
  void chunksAndProtectedSpansCountInTheInput() {
    String text = "<p>Ines sang.</p><p>She left.</p><p>She slept.</p>";
    Rewrite rewrite =
        RESOLVER.rewrite(
            RESOLVER.resolve(Document.of(text).withMarkup(Markup.HTML)),
            RewriteOptions.defaults()
                .withChunks(List.of(new Span(17, 33), new Span(33, 50)))
                .withProtectedSpans(List.of(new Span(36, 39))));
    assertThat(rewrite.chunks()).containsExactly("<p>Ines left.</p>", "<p>She slept.</p>");
  }

  @Test
  void eachMessageIsRewritten() {
    Message question = Message.of("user", "When was she born?").withName("bo");
    Document chat =
        Document.ofMessages(
            List.of(
                Message.of("user", "Tell me about **Ada Lovelace**."),
                Message.of("assistant", ""),
                question));
    assertThat(RESOLVER.rewrite(RESOLVER.resolve(chat)).messages())
        .containsExactly(
            chat.messages().get(0),
            chat.messages().get(1),
            question.withContent("When was Ada Lovelace born?"));
  }

  private static List<String> heads(Resolution result) {
    return result.entities().stream()
        .map(
            entity ->
                entity.name()
                    + entity.mentions().stream()
                        .map(mention -> at(result.document().text(), mention.head()))
                        .toList())
        .toList();
  }

  private static List<String> changes(Rewrite rewrite) {
    return rewrite.edits().stream()
        .map(
            edit ->
                at(rewrite.resolution().document().text(), edit.span()) + ">" + edit.replacement())
        .toList();
  }

  private static String words(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  private static String at(String text, Span span) {
    return text.substring(span.start(), span.end());
  }
}
