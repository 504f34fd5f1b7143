package dev.referent.structure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Structure;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructuresTest {
  private static final Pattern PRONOUN = Pattern.compile("(?i)\\bshe\\b|她");

  private static List<Boolean> editable(String text) {
    Structure structure = Structures.of(Document.of(text));
    return PRONOUN
        .matcher(text)
        .results()
        .map(word -> structure.admits(new Edit(new Span(word.start(), word.end()), "Ines", 0)))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "    Ines sang. She left.\n\n    Then she slept.",
        "Ines sang.\n\n\tShe left.",
        "CHAPTER I\n---------\n\n    She sang in the old hall by the\nriver, and she left.\n\n    \"Why?\" she\nasked.",
        "The letter ran:\n\n    She is gone, Tomas,\n    and she took $5.\n\nHe wept.",
        "    ines sang and she left",
        "# 第一章\n\n    林小梅到了。她很累。\n\n    她睡了。",
        "    林小梅用GPS(全球定位)找路。\n\n    iPhone是她的",
        "\u3000\u3000她到了。\n\n\u3000\u3000她走了。",
        "1.      She shall pay the rent.",
        "Ines had a mate\n- she said so in\n1. She left [she said].",
        "[Ines]: then she left",
        "Use the <code> tag, she said.\n\nShe left.",
        "<p>She left.</p>\n<p>Then she slept.</p>"
      })
  void plainTextIsProse(String text) {
    assertThat(editable(text)).containsOnly(true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ines wrote:\n\n    she = load(path)",
        "Ines wrote:\n\n    echo she runs it",
        "# Use\n\nInes wrote:\n\n    She runs it.",
        "    if (she) { run(); }",
        "\uFEFF```\nshe\n```",
        "    Ines typed `she` and saw https://example.org/she there.",
        "> a [b](\n> she) c",
        "A [note][she], a [she][] and a note[^she].",
        "a <CODE class=x>she\n\nshe</code>",
        "<pre>\nshe\n\nshe"
      })
  void codeAndTargetsAreNot(String text) {
    assertThat(editable(text)).containsOnly(false);
  }

  @Test
  void wordingLeavesMarkupOut() {
    String text = "> the **old** [kiln](a.md) of\n> <b>snake_case</b>* `x`";
    assertThat(Structures.of(Document.of(text)).wording(new Span(2, text.length())))
        .isEqualTo("the old kiln of\nsnake_case x");
  }

  /** At this size, a step that is quadratic would not end. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        ">",
        "- ",
        "[",
        "![",
        "[x](y) [",
        "![[]()",
        "`a``",
        "*a _",
        "<!--",
        "<code>",
        "[a]: b\n",
        "    a\n\n",
        " ",
        "\n"
      })
  void hostileMarkdownLeavesTheProseAroundIt(String piece) {
    String hostile = piece.repeat(200_000 / piece.length()) + "a" + "]".repeat(20_000);
    assertThat(editable("She sang.\n\n" + hostile + "\n-->\n\nShe left."))
        .containsExactly(true, true);
  }

  @Property(seed = "1", tries = 3000)
  void anyTextHasAStructureWithinIt(@ForAll long seed) {
    List<String> pieces =
        List.of(
            "a", " ", "    ", "\t", "\n", "\r", "\r\n", "\n\n", ">", "- ", "1. ", "#", "=", "`",
            "```", "*", "_", "[", "]", "![", "](", ")", "]:", "<", "<b>", "<!--", "-->", "\\",
            "&amp;", "\0", "\uFEFF", "\u2028", "\uD800");
    String text =
        new Random(seed)
            .ints(14, 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());
    Structure structure = Structures.of(Document.of(text));
    assertThat(structure.markup().length()).isLessThanOrEqualTo(text.length());
    assertThat(structure.verbatim().length()).isLessThanOrEqualTo(text.length());
  }
}
