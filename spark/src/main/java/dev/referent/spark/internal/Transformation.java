package dev.referent.spark.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;

/** Hands each row's input columns to the function as JSON, and spreads the results over columns. */
public final class Transformation {
  private static final Set<String> INPUTS =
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
  private static final String RESULT = "_referent";

  private Transformation() {}

  public static Dataset<Row> apply(
      Dataset<Row> documents, Action action, Map<String, String> options) {
    return apply(documents, asJson(documents), action, options);
  }

  static Dataset<Row> apply(
      Dataset<Row> documents, Column json, Action action, Map<String, String> options) {
    return documents
        .withColumn(RESULT, DocumentFunction.ofJson(action, options).apply(json))
        .drop(action.schema().fieldNames())
        .select("*", RESULT + ".*")
        .drop(RESULT);
  }

  static Column asJson(Dataset<Row> documents) {
    List<String> columns = List.of(documents.columns());
    if (!columns.contains("text") && !columns.contains("sentences")) {
      throw new IllegalArgumentException(
          "the input needs a column 'text' or 'sentences', and has " + columns);
    }
    return functions.to_json(
        functions.struct(
            columns.stream().filter(INPUTS::contains).map(functions::col).toArray(Column[]::new)));
  }
}
