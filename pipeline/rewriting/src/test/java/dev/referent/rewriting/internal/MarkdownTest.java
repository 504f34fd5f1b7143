package dev.referent.rewriting.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewrites generated Markdown, and lets CommonMark's own renderer say what changed. */
class MarkdownTest {
  private static final Parser PARSER = Parser.builder().build();
  private static final HtmlRenderer RENDERER = HtmlRenderer.builder().build();

  // An @ stands for a pronoun in prose, which must change. The marked ones must not.
  private static final List<String> INLINES =
      List.of(
          "We met @.",
          "We met *@*.",
          "We **thanked @** twice.",
          "Run `fix {1him}` now.",
          "Run ``a ` {1him}`` now.",
          "See [a note on @](docs/{1him}/a.md \"on {1him}\").",
          "See [{1him} site].",
          "See [{1him} site][].",
          "See [a note on @][{1him} site].",
          "See ![a sketch of @](img/{1him}.png).",
          "See <https://example.org/{1him}>.",
          "See https://example.org/{1him} now.",
          "Use <code>ask {1him}</code> here.",
          "We saw <b title=\"{1him}\">@</b>.",
          "We <!-- ask {1him} --> left.",
          "See [the list](#{1him}-work).",
          "See [a note](\ndocs/{1him}.md).");
  private static final List<String> BLOCKS =
      List.of(
          "```\nask {1him}\n\nfor {1him}\n```",
          "~~~~ {1him}\n~~~\nask {1him}\n~~~~",
          "Then:\n\n    ask {1him} --now",
          "Then:\n\n\tWe ask {1him}.",
          "<pre>\nask {1him}\n\nfor {1him}\n</pre>",
          "<script>\nask({1him});\n</script>",
          "<!--\nask {1him}\n\nfor {1him}\n-->",
          "<div>\n<pre>\nask {1him}\n\nfor {1him}\n</pre>\n</div>",
          "<div>\nWe met @.\n</div>",
          "## A song for @",
          "A song for @\n---",
          "***");

  @Property(seed = "1", tries = 120)
  void onlyProseChangesAndEveryLinkKeepsItsTarget(@ForAll long seed) {
    Random random = new Random(seed);
    String body =
        IntStream.range(0, 3)
            .mapToObj(i -> block(random, 2))
            .collect(Collectors.joining("\n\nNext.\n\n"));
    String page =
        "# Notes\n\n{1Tomas} sang.\n\n"
            + body
            + "\n\nSee [work](#him-work).\n\n## {1Him} work\n\n[{1him} site]: https://example.org/{1him}\n";
    String typed =
        (random.nextBoolean() ? "\uFEFF" : "")
            + (random.nextBoolean() ? page.replace("\n", "\r\n") : page);
    String marked = typed.replace("@", "{1him}");
    String rewritten = Marked.rewritten(marked, RewriteOptions.defaults());
    assertThat(rewritten).isEqualTo(Marked.text(typed).replace("@", "Tomas"));
    String annotated =
        Marked.rewritten(marked, RewriteOptions.defaults().withStyle(RewriteStyle.ANNOTATE));
    String before = html(Marked.text(marked));
    assertThat(html(rewritten).replace("Tomas", "him")).isEqualTo(before.replace("Tomas", "him"));
    assertThat(html(annotated).replace(" [Tomas]", "")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{1Tomas} sang. [{1He} left](a.md).\n\n[tomas]: b.md",
        "{1林小梅}到了。{1她}(主编)很高兴。",
        "{1林小梅}到了。{1她}[1]很高兴。"
      })
  void anAnnotationMakesNoLink(String marked) {
    assertThat(Marked.rewritten(marked, RewriteOptions.defaults().withStyle(RewriteStyle.ANNOTATE)))
        .isEqualTo(Marked.text(marked));
  }

  private static String block(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 5)) {
      case 0 -> pick(INLINES, random) + (random.nextBoolean() ? " " : "\n") + pick(INLINES, random);
      case 1 -> pick(BLOCKS, random);
      case 2 -> inside("> ", "> ", block(random, depth - 1));
      case 3 -> inside("- ", "  ", "First:\n\n" + block(random, depth - 1));
      default -> inside("10. ", "    ", "First:\n\n" + block(random, depth - 1));
    };
  }

  private static String inside(String marker, String indent, String block) {
    return marker + block.replace("\t", "    ").replace("\n", "\n" + indent);
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String html(String markdown) {
    return RENDERER.render(PARSER.parse(markdown));
  }
}
