package dev.referent.formats.internal.gap;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.RepeatedSpans;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads GAP's tab-separated files, whose fields are never quoted. */
public final class GapReader implements DocumentReader {
  private static final int COLUMNS = 10;
  private static final int PRONOUN = 2;
  private static final int FIRST_NAME = 4;
  private static final int SECOND_NAME = 7;

  private final Source source;
  private final Lines lines;

  public GapReader(Source source, Lines lines) {
    this.source = source;
    this.lines = lines;
  }

  public static boolean isHeader(Line line) {
    return line.text().startsWith("ID\tText\t");
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    Line line = lines.peekContent();
    while (line != null && isHeader(line)) {
      lines.next();
      line = lines.peekContent();
    }
    lines.next();
    if (line == null) {
      return null;
    }

    String[] fields = line.text().split("\t", -1);
    try {
      line.requireDecoded();
      if (fields.length < COLUMNS) {
        throw line.problem(
            "expected GAP's columns from ID to B-coref, separated by tabs, but found "
                + fields.length);
      }
      GapExample example =
          new GapExample(
              span(fields, PRONOUN, line),
              fields[PRONOUN].matches("(?i)she|hers?"),
              List.of(name(fields, FIRST_NAME, line), name(fields, SECOND_NAME, line)));
      List<String> warnings = new ArrayList<>();
      return new SourceDocument(
          source.at(line.number()),
          new LabelledDocument(
              fields[0],
              Document.of(fields[1]),
              RepeatedSpans.remove(example.entities(), fields[1], warnings),
              List.of()),
          true,
          null,
          null,
          example,
          warnings);
    } catch (SyntaxException e) {
      throw e.in(source, fields[0], Layout.NONE);
    }
  }

  private static GapExample.Name name(String[] fields, int column, Line line) {
    String meant = fields[column + 2].strip();
    if (!meant.matches("(?i)true|false")) {
      throw line.problem("expected TRUE or FALSE, but found " + Printable.quote(meant));
    }
    return new GapExample.Name(span(fields, column, line), Boolean.parseBoolean(meant));
  }

  private static Span span(String[] fields, int column, Line line) {
    String text = fields[1];
    String offset = fields[column + 1].strip();
    int start =
        offset.matches("\\d{1,9}")
                && Integer.parseInt(offset) <= text.codePointCount(0, text.length())
            ? text.offsetByCodePoints(0, Integer.parseInt(offset))
            : -1;
    if (fields[column].isBlank() || !text.startsWith(fields[column], start)) {
      throw line.problem(
          Printable.quote(fields[column]) + " is not at the offset " + Printable.quote(offset));
    }
    return new Span(start, start + fields[column].length());
  }
}
