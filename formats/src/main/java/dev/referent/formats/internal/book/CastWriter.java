package dev.referent.formats.internal.book;

import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.document.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes each document's characters for people. */
public final class CastWriter extends HeadedWriter {
  private static final String ROW = "%8s  %6s  %-7s  %-18s  %s\n";

  @Override
  protected void writeHead(Writer out) {}

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    List<Role> roles = Role.in(resolution);
    String text = resolution.document().text();
    int[] lineEnds =
        Pattern.compile("\\R").matcher(text).results().mapToInt(end -> end.start()).toArray();
    out.write("== " + Printable.line(annotated.source().key()) + " ==\n");
    out.write(
        roles.isEmpty()
            ? "No characters.\n"
            : String.format(
                Locale.ROOT, ROW, "Mentions", "Spoken", "Gender", "First appears", "Names"));
    for (Role role : roles) {
      int start = role.first().start();
      int line = Math.abs(Arrays.binarySearch(lineEnds, start) + 1) + 1;
      out.write(
          String.format(
              Locale.ROOT,
              ROW,
              role.mentions(),
              role.lines(),
              Printable.lower(role.entity().gender()),
              "line " + line + " (" + 100L * start / text.length() + "%)",
              Printable.line(
                  Stream.concat(Stream.of(role.entity().name()), role.entity().aliases().stream())
                      .collect(Collectors.joining("; ")))));
    }
  }
}
