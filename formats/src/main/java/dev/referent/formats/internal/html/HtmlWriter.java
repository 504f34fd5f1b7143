package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.table.EntitiesWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Writes one page that needs no other file. HTML lets the closing tags go, so documents can stream.
 */
public final class HtmlWriter extends HeadedWriter {
  private static final int COLOURS = 7;
  private static final int LONGEST_LABEL = 30;
  // A browser lays out only the blocks that are in view, so a long text must have many.
  private static final int BLOCK_CHARACTERS = 3000;

  @Override
  protected void writeHead(Writer out) throws IOException {
    try (InputStream head =
        Objects.requireNonNull(HtmlWriter.class.getResourceAsStream("head.html"))) {
      out.write(new String(head.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    SourceDocument source = annotated.source();
    List<Mark> marks =
        Mark.of(
            resolution,
            source.annotated() ? Optional.of(source.labelled().entities()) : Optional.empty());
    out.write(
        "<article lang=\""
            + Printable.inMarkup(resolution.language())
            + "\"><h1>"
            + Printable.inMarkup(source.key())
            + "</h1>\n");
    for (String warning : resolution.warnings()) {
      out.write("<p class=\"note\" lang=\"en\">Warning: " + Printable.inMarkup(warning) + "</p>\n");
    }
    if (source.annotated()) {
      out.write(
          "<p class=\"note\" lang=\"en\">Against the gold labels: "
              + Mark.FAULTS.stream()
                  .map(
                      fault ->
                          "<span data-fault=\""
                              + fault
                              + "\">"
                              + fault
                              + "</span> "
                              + marks.stream().filter(mark -> mark.fault().equals(fault)).count())
                  .collect(Collectors.joining(", "))
              + "</p>\n");
    }
    out.write(
        "<nav aria-label=\"Entities\">"
            + (resolution.entities().isEmpty() ? "No entities." : "")
            + "\n");
    for (Entity entity : EntitiesWriter.mostMentionedFirst(resolution)) {
      out.write(
          "<button"
              + entityAttributes(entity.id())
              + "><b>"
              + Printable.inMarkup(entity.name())
              + "</b> <small lang=\"en\">"
              + Printable.lower(entity.type())
              + ", "
              + entity.mentions().size()
              + "</small></button>\n");
    }
    out.write(
        "</nav>"
            + Charts.of(resolution)
            + "<section><div>"
            + marked(resolution.document().text(), marks, speakers(resolution))
            + "</div></section></article>\n");
  }

  /** A label for the start of each quotation. It holds no text, so a copy of the story has none. */
  private static Map<Integer, String> speakers(Resolution resolution) {
    Function<OptionalInt, String> name =
        id ->
            id.isEmpty()
                ? "?"
                : Printable.inMarkup(
                    Printable.shorten(
                        resolution.entities().get(id.getAsInt()).name(), LONGEST_LABEL));
    Map<Integer, String> labels = new HashMap<>();
    for (Quote quote : resolution.quotations()) {
      labels.put(
          quote.span().start(),
          "<cite"
              + (quote.speaker().isEmpty() ? "" : about(quote.speaker().getAsInt()))
              + " data-name=\""
              + name.apply(quote.speaker())
              + "\" data-to=\""
              + name.apply(quote.addressee())
              + "\" data-p=\""
              + Math.round(100 * quote.probability())
              + "%\"></cite>");
    }
    return labels;
  }

  /** For what lights up with an entity, but is not one of the stops along its chain. */
  static String about(int entity) {
    return " data-who=\"" + entity + "\" class=\"c" + entity % COLOURS + "\"";
  }

  /** A mark that outlasts the one around it is closed with that, and opened again. */
  private static String marked(String text, List<Mark> marks, Map<Integer, String> speakers) {
    StringBuilder html = new StringBuilder();
    List<Mark> open = new ArrayList<>();
    int next = 0;
    int blockStart = 0;
    for (int at = 0; at <= text.length(); at++) {
      int closing = 0;
      while (closing < open.size() && open.get(closing).span().end() > at) {
        closing++;
      }
      html.append("</mark>".repeat(open.size() - closing));
      for (int i = closing; i < open.size(); ) {
        if (open.get(i).span().end() > at) {
          html.append(opening(open.get(i++)));
        } else {
          open.remove(i);
        }
      }
      if (open.isEmpty() && at < text.length() && endsBlock(text, at, at - blockStart)) {
        html.append("</div><div>");
        blockStart = at;
      }
      html.append(speakers.getOrDefault(at, ""));
      for (; next < marks.size() && marks.get(next).span().start() == at; next++) {
        open.add(marks.get(next));
        html.append(opening(marks.get(next)));
      }
      if (at < text.length()) {
        html.append(Printable.inMarkup(text.substring(at, at + 1)));
      }
    }
    return html.toString();
  }

  private static boolean endsBlock(String text, int at, int length) {
    return length > BLOCK_CHARACTERS
        && (text.charAt(at - 1) == '\n'
            || (length > 2 * BLOCK_CHARACTERS && " 。".indexOf(text.charAt(at - 1)) >= 0));
  }

  private static String opening(Mark mark) {
    return "<mark tabindex=\"0\""
        + (mark.entity() < 0 ? "" : entityAttributes(mark.entity()))
        + (mark.probability().isEmpty()
            ? ""
            : " data-p=\"" + Math.round(100 * mark.probability().getAsDouble()) + "%\"")
        + (mark.fault().isEmpty() ? "" : " data-fault=\"" + mark.fault() + "\"")
        + ">";
  }

  private static String entityAttributes(int entity) {
    return " data-e=\"" + entity + "\" class=\"c" + entity % COLOURS + "\"";
  }
}
