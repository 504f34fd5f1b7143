package dev.referent.formats.internal.conll;

import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A token's line.
 *
 * @param columns all but the last, which is the coreference cell
 */
record ConllRow(List<String> columns, String cell) {
  static final int WORD = 3;
  static final int SPEAKER = 9;
  private static final Pattern BLANKS = Pattern.compile("[ \t]+");

  static ConllRow parse(Line line) {
    List<String> tabbed = Arrays.stream(line.text().split("\t", -1)).map(String::trim).toList();
    List<String> columns = tabbed.stream().filter(column -> !column.isEmpty()).toList();
    if (columns.size() <= WORD) {
      columns = List.of(BLANKS.split(line.text().trim(), -1));
    }
    if (columns.size() < 2) {
      throw line.problem(
          "expected columns separated by tabs or spaces, but found "
              + Printable.quote(line.text()));
    }
    int last = columns.size() - 1;
    // A final tab either comes before an empty cell, as in LitBank, or is a stray one after it.
    boolean emptyCell =
        tabbed.get(tabbed.size() - 1).isEmpty() && (last == WORD || columns.get(last).equals("_"));
    return emptyCell
        ? new ConllRow(columns, "")
        : new ConllRow(columns.subList(0, last), columns.get(last));
  }

  /** A key for the scorer alone may have no words. */
  String word() {
    return columns.size() > WORD ? columns.get(WORD) : "_";
  }

  String speaker() {
    return columns.size() > SPEAKER ? columns.get(SPEAKER) : "";
  }

  boolean hasOtherAnnotation() {
    return IntStream.range(WORD + 1, columns.size())
        .anyMatch(i -> i != SPEAKER && !Set.of("-", "_", "*").contains(columns.get(i)));
  }
}
