package dev.referent.formats.internal.html;

import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays out a text in rows, with each passage beside its rewrite if there is one. */
final class TextSection {
  private TextSection() {}

  static void write(
      Annotated annotated, Resolution resolution, List<Mark> marks, Palette palette, Writer out)
      throws IOException {
    String text = resolution.document().text();
    Rewrite rewrite = annotated.rewrite();
    RewrittenText rewritten = rewrite == null ? null : new RewrittenText(rewrite, palette);
    MarkedText marked = new MarkedText(resolution, marks, palette);
    List<Span> whole = new ArrayList<>(rewritten == null ? List.of() : rewritten.spans());
    marks.forEach(mark -> whole.add(mark.span()));
    Map<Integer, String> speakers = new HashMap<>();
    annotated.document().turns().forEach(turn -> speakers.put(turn.span().start(), turn.speaker()));

    out.write("<section aria-label=\"Text\">" + (rewrite == null ? "" : headings(rewrite)));
    for (List<Passage> block : blocks(Passage.of(text, speakers.keySet(), whole))) {
      int characters = block.stream().mapToInt(passage -> passage.span().length()).sum();
      out.write("<div class=\"block\" style=\"--characters:" + characters + "\">");
      for (Passage passage : block) {
        String speaker = speakers.get(passage.span().start());
        String words = text.substring(passage.span().start(), passage.span().end());
        out.write(
            "<div class=\"row"
                + (passage.wrapped() ? " wrapped" : "")
                + (endsParagraph(words) ? " spaced" : "")
                + "\""
                + (speaker == null ? "" : Attributes.data("speaker", Attributes.label(speaker)))
                + ">"
                + cell("original", marked.of(passage.span()))
                + (rewritten == null ? "" : cell("rewritten", rewritten.of(passage.span())))
                + "</div>\n");
      }
      out.write("</div>");
    }
    out.write("</section>");
  }

  private static String headings(Rewrite rewrite) {
    int doubts = rewrite.unresolved().size();
    return "<div class=\"row headings\" lang=\"en\"><p class=\"original\">Text</p><p class=\"rewritten\">Rewritten <small>"
        + Printable.count(rewrite.edits().size(), "edit")
        + (doubts == 0 ? "" : ", " + Printable.count(doubts, "pronoun") + " left in doubt")
        + "</small></p></div>";
  }

  private static String cell(String side, String html) {
    return "<p class=\"" + side + "\">" + html.stripTrailing() + "</p>";
  }

  private static boolean endsParagraph(String words) {
    return words.chars().skip(words.stripTrailing().length()).filter(c -> c == '\n').count() > 1;
  }

  private static List<List<Passage>> blocks(List<Passage> passages) {
    List<List<Passage>> blocks = new ArrayList<>();
    for (int first = 0, i = 0; i < passages.size(); i++) {
      int length = passages.get(i).span().end() - passages.get(first).span().start();
      if (length > Passage.BLOCK_CHARACTERS || i == passages.size() - 1) {
        blocks.add(passages.subList(first, i + 1));
        first = i + 1;
      }
    }
    return blocks;
  }
}
