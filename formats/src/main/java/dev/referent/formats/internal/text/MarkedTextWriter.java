package dev.referent.formats.internal.text;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A result for people: the text with its mentions in brackets, and then the entities. */
public final class MarkedTextWriter implements DocumentWriter {
  private static final int LONGEST_WORDING = 60;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n\\r]]");

  private record Mark(int offset, int order, String text) {}

  private final Headings headings;

  public MarkedTextWriter(boolean headed) {
    headings = new Headings(headed);
  }

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    Resolution resolution = Objects.requireNonNull(annotated.resolution());
    String marked = CONTROL.matcher(marked(resolution)).replaceAll("\uFFFD").stripTrailing();
    out.write(headings.before(annotated.source()) + marked + (marked.isEmpty() ? "" : "\n\n"));
    if (resolution.entities().isEmpty()) {
      out.write("No entities.\n");
    }
    for (Entity entity : resolution.entities()) {
      out.write(
          Printable.line(
                  "#"
                      + entity.id()
                      + " "
                      + wording(entity.name())
                      + traits(entity)
                      + ": "
                      + mentions(entity))
              + "\n");
    }
  }

  private static String marked(Resolution resolution) {
    List<Mark> marks = new ArrayList<>();
    for (Entity entity : resolution.entities()) {
      for (Mention mention : entity.mentions()) {
        // At one offset, the shortest mention closes first, and then the new ones open.
        marks.add(new Mark(mention.start(), Integer.MAX_VALUE, "["));
        marks.add(new Mark(mention.end(), mention.span().length(), "]#" + entity.id()));
      }
    }
    marks.sort(Comparator.comparingInt(Mark::offset).thenComparingInt(Mark::order));
    String text = resolution.document().text();
    StringBuilder marked = new StringBuilder();
    int at = 0;
    for (Mark mark : marks) {
      marked.append(text, at, mark.offset()).append(mark.text());
      at = mark.offset();
    }
    return marked.append(text, at, text.length()).toString();
  }

  private static String traits(Entity entity) {
    String known =
        Stream.of(
                Printable.lower(entity.type()),
                Printable.lower(entity.gender()),
                Printable.lower(entity.number()))
            .filter(trait -> !trait.equals("unknown"))
            .collect(Collectors.joining(", "));
    return known.isEmpty() ? "" : " (" + known + ")";
  }

  private static String mentions(Entity entity) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    entity.mentions().forEach(mention -> counts.merge(wording(mention.text()), 1, Integer::sum));
    StringJoiner list = new StringJoiner(" | ");
    counts.forEach((text, count) -> list.add(count == 1 ? text : text + " (" + count + ")"));
    return list.toString();
  }

  private static String wording(String text) {
    return Printable.shorten(text.replaceAll("\\s+", " "), LONGEST_WORDING);
  }

  @Override
  public String state() {
    return Integer.toString(headings.gap.length());
  }

  @Override
  public void restore(String state) {
    headings.gap = "\n".repeat(Integer.parseInt(state));
  }
}
