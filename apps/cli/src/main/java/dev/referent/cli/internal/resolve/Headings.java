package dev.referent.cli.internal.resolve;

import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.List;

/** Names each document in a report, unless the input is a single text. */
final class Headings {
  private final boolean wanted;
  String gap = "";

  Headings(List<Source> sources, ReadOptions options) {
    wanted =
        sources.size() > 1
            || sources.stream().anyMatch(s -> s.inFolder() || options.formatOf(s) != Format.TEXT);
  }

  private Headings(boolean wanted) {
    this.wanted = wanted;
  }

  Headings forNewFile() {
    return new Headings(wanted);
  }

  String before(SourceDocument document) {
    String heading = wanted ? gap + "== " + Printable.line(document.key()) + " ==\n" : "";
    gap = "\n";
    return heading;
  }
}
