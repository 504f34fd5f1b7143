package dev.referent.spark.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.slf4j.LoggerFactory;

/** Hands each row's input columns to the function, and spreads the results over columns. */
public final class Transformation {
  /** A column with the row's own line of JSON, which is read in place of the others. */
  static final String LINE = "_referent_line";

  static final Set<String> INPUTS =
      Set.of(
          "text",
          "sentences",
          "speakers",
          "turns",
          "mentions",
          "clusters",
          "predicted_clusters",
          "known_entities",
          "chunks",
          "protected",
          "offset_unit");
  private static final String RESULT = "_referent_result";

  private Transformation() {}

  public static Dataset<Row> apply(Dataset<Row> documents, Action action, Map<String, ?> options) {
    List<String> columns = List.of(documents.columns());
    if (!columns.contains("text") && !columns.contains("sentences")) {
      throw new IllegalArgumentException(
          "the input needs a column 'text' or 'sentences', and has " + columns);
    }
    Column input =
        columns.contains(LINE)
            ? functions.struct(functions.col(LINE).cast("binary").as(LINE))
            : functions.struct(
                columns.stream()
                    .filter(INPUTS::contains)
                    .map(functions::col)
                    .toArray(Column[]::new));
    List<String> results = List.of(action.schema().fieldNames());
    boolean caseCounts =
        Boolean.parseBoolean(documents.sparkSession().conf().get("spark.sql.caseSensitive"));
    return documents
        .select(functions.col("*"), DocumentFunction.of(action, options).apply(input).as(RESULT))
        .toDF(outOfTheWay(columns, results, caseCounts))
        .drop(results.toArray(String[]::new))
        .select("*", RESULT + ".*")
        .drop(RESULT);
  }

  /** New names for the user's columns that a result would replace. Earlier results keep theirs. */
  private static String[] outOfTheWay(
      List<String> columns, List<String> results, boolean caseCounts) {
    boolean resolvedBefore = columns.containsAll(List.of("offset_unit", "entities"));
    Set<String> taken = caseCounts ? new TreeSet<>() : new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(results);
    List<String> inTheWay =
        columns.stream()
            .filter(name -> taken.contains(name) && !(resolvedBefore && results.contains(name)))
            .toList();
    taken.addAll(columns);
    List<String> names = new ArrayList<>(columns);
    for (String column : inTheWay) {
      String name = column;
      while (!taken.add(name)) {
        name = "input_" + name;
      }
      names.set(names.indexOf(column), name);
      LoggerFactory.getLogger(Transformation.class)
          .warn("A result takes the name of the column {}, which is now {}", column, name);
    }
    names.add(RESULT);
    return names.toArray(String[]::new);
  }
}
