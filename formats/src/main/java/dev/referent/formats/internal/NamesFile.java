package dev.referent.formats.internal;

import dev.referent.core.KnownEntity;
import dev.referent.core.LinkedEntity;
import dev.referent.core.internal.result.TableEntity;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.WholeFile;
import dev.referent.formats.internal.jsonl.JsonNames;
import dev.referent.formats.internal.jsonl.JsonTable;
import dev.referent.formats.internal.table.EntityTable;
import dev.referent.formats.internal.table.Spreadsheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a file of known entities: JSON, a spreadsheet's table, or on each line a name and its
 * aliases.
 */
public final class NamesFile {
  private static final Pattern SEPARATOR = Pattern.compile("[\\t|;]| {2,}");
  private static final Pattern IN_A_CELL = Pattern.compile("[\\t|\\r\\n]");
  private static final Pattern IN_A_CELL_OF_ALIASES = Pattern.compile("[\\t|\\r\\n;]");
  private static final String DETAIL = "detail";
  private static final Set<String> IN_A_HEADER = Set.of("name", "alias", "aliases");
  private static final Pattern HEADING = Pattern.compile("(id|name|alias)(?:es)?[ _]?\\d*|");

  private static final Pattern CSV_OR_JSON = Pattern.compile(",[\\p{L}\"]|\"name\" ?:|^```");

  private NamesFile() {}

  public static List<KnownEntity> read(Path path) {
    return read(path, JsonNames::parse, known -> known);
  }

  /** With the types, documents and context of a table that linking wrote. */
  public static List<LinkedEntity> readTable(Path path) {
    return read(path, JsonTable::parse, TableEntity::of);
  }

  private static <T> List<T> read(
      Path path, Function<String, List<T>> json, Function<KnownEntity, T> listed) {
    String text = WholeFile.readList(path);
    try {
      if (text.stripLeading().startsWith("[") || text.stripLeading().startsWith("{")) {
        return json.apply(text);
      }
      return entities(
              path.toString().toLowerCase(Locale.ROOT).endsWith(".csv") || text.startsWith("sep=")
                  ? Spreadsheet.rows(text)
                  : lines(text))
          .stream()
          .map(listed)
          .toList();
    } catch (SyntaxException e) {
      throw e.in(Source.of(path), "", Layout.NONE);
    }
  }

  private static List<Spreadsheet.Row> lines(String text) {
    List<Spreadsheet.Row> rows = new ArrayList<>();
    for (String line : text.lines().toList()) {
      List<String> cells =
          line.startsWith("#")
              ? List.of()
              : Stream.of(SEPARATOR.split(line)).map(NamesFile::unquoted).toList();
      if (cells.size() == 1 && CSV_OR_JSON.matcher(line).find()) {
        throw new SyntaxException(
            rows.size() + 1,
            "this is no name; a table's file must end in .csv, and JSON must start with [ or {");
      }
      rows.add(new Spreadsheet.Row(rows.size() + 1, cells));
    }
    return rows;
  }

  /** A spreadsheet quotes some cells in a file with tabs too. */
  private static String unquoted(String cell) {
    String bare = cell.strip();
    return bare.length() > 1 && bare.startsWith("\"") && bare.endsWith("\"")
        ? bare.substring(1, bare.length() - 1).replace("\"\"", "\"")
        : bare;
  }

  private static List<KnownEntity> entities(List<Spreadsheet.Row> rows) {
    List<KnownEntity> entities = new ArrayList<>();
    List<String> columns = List.of();
    for (Spreadsheet.Row row : rows) {
      if (row.cells().stream()
          .noneMatch(cell -> IN_A_HEADER.contains(cell.strip().toLowerCase(Locale.ROOT)))) {
        entity(row, columns).ifPresent(entities::add);
        continue;
      }
      if (columns.isEmpty() && entities.stream().allMatch(title -> title.aliases().isEmpty())) {
        entities.clear();
      }
      columns = row.cells().stream().map(cell -> column(cell, row)).toList();
    }
    return entities;
  }

  private static String column(String heading, Spreadsheet.Row row) {
    if (EntityTable.DETAILS.contains(heading.strip().toLowerCase(Locale.ROOT))) {
      return DETAIL;
    }
    Matcher known = HEADING.matcher(heading.strip().toLowerCase(Locale.ROOT));
    if (!known.matches()) {
      throw new SyntaxException(
          row.line(),
          "the column "
              + Printable.quote(heading)
              + " is not id, name or aliases; rename or remove it");
    }
    return Objects.requireNonNullElse(known.group(1), "");
  }

  private static Optional<KnownEntity> entity(Spreadsheet.Row row, List<String> columns) {
    List<String> names = new ArrayList<>();
    String id = "";
    for (int i = 0; i < row.cells().size(); i++) {
      String column = i < columns.size() ? columns.get(i) : "";
      String cell = row.cells().get(i);
      if (column.equals("id")) {
        id = cell.strip();
      } else if (!column.equals(DETAIL)) {
        names.addAll(
            column.equals("name") ? 0 : names.size(),
            (column.equals("alias") ? IN_A_CELL_OF_ALIASES : IN_A_CELL)
                .splitAsStream(cell.replace('\u00a0', ' '))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList());
      }
    }
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new KnownEntity(
                id.isEmpty() ? names.get(0) : id, names.get(0), names.subList(1, names.size())));
  }
}
