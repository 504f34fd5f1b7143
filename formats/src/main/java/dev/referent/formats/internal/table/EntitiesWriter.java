package dev.referent.formats.internal.table;

import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.document.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Writes each document's entities for people, the most mentioned first. */
public final class EntitiesWriter extends HeadedWriter {
  private static final int MOST_ALIASES = 5;

  @Override
  protected void writeHead(Writer out) {}

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    out.write("== " + Printable.line(annotated.source().key()) + " ==\n");
    out.write(
        resolution.entities().isEmpty() ? "No entities.\n" : "Mentions  Type          Name\n");
    for (Entity entity : mostMentionedFirst(resolution)) {
      List<String> aliases = entity.aliases();
      String also =
          aliases.isEmpty()
              ? ""
              : " (also "
                  + String.join("; ", aliases.subList(0, Math.min(MOST_ALIASES, aliases.size())))
                  + (aliases.size() > MOST_ALIASES ? "; ...)" : ")");
      out.write(
          String.format(
              Locale.ROOT,
              "%8d  %-12s  %s\n",
              entity.mentions().size(),
              Printable.lower(entity.type()),
              Printable.line(entity.name() + also)));
    }
  }

  public static List<Entity> mostMentionedFirst(Resolution resolution) {
    return resolution.entities().stream()
        .sorted(Comparator.comparingInt(entity -> -entity.mentions().size()))
        .toList();
  }
}
