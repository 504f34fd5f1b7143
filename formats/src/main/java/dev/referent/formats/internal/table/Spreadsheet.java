package dev.referent.formats.internal.table;

import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * Reads a .csv file, and words the cells of one. Spreadsheets separate its cells by commas or by
 * semicolons, as the locale has it.
 */
public final class Spreadsheet {
  public record Row(int line, List<String> cells) {}

  private static final Pattern STATED_SEPARATOR = Pattern.compile("sep=(.)(?=\\R)");

  // What spreadsheets take for the start of a formula, in its full-width forms too.
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*+[-=+@＝＋－＠]");

  private Spreadsheet() {}

  /** A user's text as a cell that no spreadsheet will compute. */
  public static String inert(String cell) {
    return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
  }

  public static String probability(double probability) {
    return String.format(Locale.ROOT, "%.4f", probability);
  }

  /** Throws {@link SyntaxException} where the separator is in doubt. */
  public static List<Row> rows(String text) {
    Matcher stated = STATED_SEPARATOR.matcher(text);
    List<List<Row>> readings = new ArrayList<>();
    SyntaxException fault = null;
    String table = stated.lookingAt() ? text.substring(stated.end()) : text;
    for (char separator : (stated.lookingAt() ? stated.group(1) : ",;\t").toCharArray()) {
      try {
        readings.add(rows(table, separator));
      } catch (SyntaxException e) {
        fault = fault == null ? e : fault;
      }
    }
    List<List<Row>> split =
        readings.stream()
            .filter(rows -> rows.stream().anyMatch(row -> row.cells.size() > 1))
            .toList();
    if (split.isEmpty() && fault != null) {
      throw fault;
    }
    if (split.size() < 2) {
      return (split.isEmpty() ? readings : split).get(0);
    }
    // A spreadsheet gives every row the same number of cells.
    List<List<Row>> even =
        split.stream()
            .filter(rows -> rows.stream().map(row -> row.cells.size()).distinct().count() == 1)
            .toList();
    if (even.size() != 1) {
      throw new SyntaxException(
          split.get(1).stream().filter(row -> row.cells.size() > 1).findFirst().orElseThrow().line,
          "it is unclear whether commas, semicolons or tabs separate the cells; quote each cell that holds one");
    }
    return even.get(0);
  }

  private static List<Row> rows(String text, char separator) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setCommentMarker('#')
            .setIgnoreSurroundingSpaces(true)
            .get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      parser.forEach(row -> rows.add(new Row((int) parser.getCurrentLineNumber(), row.toList())));
      return rows;
    } catch (IOException | UncheckedIOException e) {
      throw new SyntaxException(
          rows.isEmpty() ? 1 : rows.get(rows.size() - 1).line + 1,
          "a quoted cell does not end with its closing quote");
    }
  }
}
