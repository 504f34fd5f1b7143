package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.html.Verdict.Fault;
import dev.referent.formats.internal.table.EntitiesWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes one page that needs no other file. HTML lets the closing tags go, so documents can stream.
 */
public final class HtmlWriter extends HeadedWriter {
  private static final int NAMES_IN_A_TITLE = 2;

  private boolean awaitsTitle;

  @Override
  protected void writeHead(Writer out) throws IOException {
    out.write(Viewer.head("", "", false));
    awaitsTitle = true;
  }

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    SourceDocument source = annotated.source();
    List<Entity> entities = shown(resolution, annotated.rewrite());
    String title = Printable.inMarkup(title(source.key(), entities));
    if (awaitsTitle) {
      out.write("<title>" + title + " – Referent</title>\n" + Viewer.controls() + "<main>\n");
      awaitsTitle = false;
    }
    Map<Span, Verdict> verdicts =
        source.annotated() ? GoldLabels.judge(resolution, source.labelled().entities()) : Map.of();
    Palette palette = new Palette(resolution);
    out.write("<article lang=\"" + Printable.inMarkup(resolution.language()) + "\">");
    out.write("<header><h1>" + title + "</h1>\n");
    for (String warning : resolution.warnings()) {
      out.write(note("Warning: " + Printable.inMarkup(warning)));
    }
    out.write(source.annotated() ? errors(verdicts.values(), resolution) : "");
    out.write("</header>" + entityList(entities, palette));
    out.write("<div class=\"story\">" + Charts.of(resolution, palette));
    TextSection.write(annotated, resolution, Mark.of(entities, verdicts), palette, out);
    out.write("</div></article>\n");
  }

  /**
   * The most mentioned first. A rewrite adds the lone mentions that a pronoun may mean; where there
   * are no others, none were asked for.
   */
  private static List<Entity> shown(Resolution resolution, @Nullable Rewrite rewrite) {
    Set<Integer> candidates = new HashSet<>();
    if (rewrite != null) {
      rewrite
          .unresolved()
          .forEach(doubt -> doubt.candidates().forEach(each -> candidates.add(each.entity())));
    }
    List<Entity> all = EntitiesWriter.mostMentionedFirst(resolution);
    Predicate<Entity> linked = entity -> entity.mentions().size() > 1;
    return all.stream().allMatch(linked.or(entity -> candidates.contains(entity.id())))
        ? all.stream().filter(linked).toList()
        : all;
  }

  /** A document with no name of its own goes by its main entities. */
  private static String title(String key, List<Entity> entities) {
    boolean numbered = key.matches("\\d+");
    if (!numbered && !key.isBlank() && !key.equals(Source.STANDARD_INPUT.name())) {
      return key;
    }
    String names =
        entities.stream()
            .limit(NAMES_IN_A_TITLE)
            .map(entity -> Attributes.label(entity.name()))
            .collect(Collectors.joining(", "));
    return (numbered ? key + ". " : "") + (names.isEmpty() ? "No entities" : names);
  }

  private static String errors(Collection<Verdict> verdicts, Resolution resolution) {
    StringBuilder html =
        new StringBuilder("<p class=\"errors\" lang=\"en\">Against the gold labels:");
    for (Fault fault : Fault.values()) {
      long count = verdicts.stream().filter(verdict -> verdict.fault() == fault).count();
      html.append(" <button")
          .append(count == 0 ? " disabled" : "")
          .append(Attributes.data("fault", fault.label()))
          .append(">" + fault.label() + " <b>" + count + "</b></button>");
    }
    boolean unsure =
        !GoldLabels.showsLoneMentions(resolution)
            && verdicts.stream().anyMatch(verdict -> verdict.fault() == Fault.MISSED_MENTION);
    return html
        + "</p>\n"
        + (unsure
            ? note(
                "This result holds no entities of one mention, so a missed mention may have been found and not linked.")
            : "");
  }

  private static String note(String html) {
    return "<p class=\"note\" lang=\"en\">" + html + "</p>\n";
  }

  private static String entityList(List<Entity> entities, Palette palette) {
    StringBuilder html =
        new StringBuilder("<nav aria-label=\"Entities\"><input type=\"search\" lang=\"en\"")
            .append(" aria-label=\"Filter entities\" placeholder=\"Filter by name or type\"")
            .append(entities.isEmpty() ? " hidden>" : ">")
            .append("<p role=\"status\" lang=\"en\">")
            .append(entities.size() + (entities.size() == 1 ? " entity" : " entities"))
            .append("</p><div role=\"toolbar\" aria-orientation=\"vertical\">\n");
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      html.append("<button tabindex=\"" + (i == 0 ? 0 : -1) + "\"" + palette.of(entity.id()))
          .append(Attributes.data("aliases", String.join(" ", entity.aliases())))
          .append("><b>" + Printable.inMarkup(entity.name()) + "</b> <small lang=\"en\">")
          .append(Printable.lower(entity.type()) + ", ")
          .append(Printable.count(entity.mentions().size(), "mention") + "</small></button>\n");
    }
    return html + "</div></nav>";
  }
}
