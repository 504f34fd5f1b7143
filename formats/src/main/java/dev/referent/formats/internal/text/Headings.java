package dev.referent.formats.internal.text;

import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.List;

/** Names each document in a report, unless the input is a single text. */
public final class Headings {
  private final boolean wanted;
  String gap = "";

  public Headings(boolean wanted) {
    this.wanted = wanted;
  }

  public static boolean areWanted(List<Source> sources, ReadOptions options) {
    return sources.size() > 1
        || sources.stream().anyMatch(s -> s.inFolder() || options.formatOf(s) != Format.TEXT);
  }

  public String before(SourceDocument document) {
    String heading = wanted ? gap + "== " + Printable.line(document.key()) + " ==\n" : "";
    gap = "\n";
    return heading;
  }
}
