package dev.referent.spark.internal;

import dev.referent.Linker;
import dev.referent.formats.internal.NamesFile;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.formats.internal.jsonl.JsonTable;
import dev.referent.formats.internal.jsonl.SavedResults;
import dev.referent.tasks.internal.LinkTask;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/**
 * Links the rows of results on the driver, which holds their names and spans but not their texts.
 */
public final class Links {
  private static final StructType SCHEMA =
      StructType.fromDDL(
          "id STRING, name STRING, aliases ARRAY<STRING>, type STRING, documents ARRAY<STRUCT<doc_key: STRING, spans: ARRAY<ARRAY<INT>>, confidence: DOUBLE>>, context ARRAY<STRING>");
  private static final Set<String> READ =
      Set.of("doc_key", "text", "sentences", "lang", "offset_unit", "entities");

  private Links() {}

  /** Rows that are no results yet are resolved first. A row that failed is passed over. */
  public static Dataset<Row> of(Dataset<Row> rows, Map<String, ?> options) {
    List<String> columns = List.of(rows.columns());
    if (!columns.contains("doc_key")) {
      throw new IllegalArgumentException(
          "linking needs a column 'doc_key', since rows have no order; the input has " + columns);
    }
    Map<String, Object> rest = new HashMap<>(options);
    Object names = rest.remove("names");
    LinkTask linking =
        new LinkTask(
            Double.parseDouble(
                Objects.toString(
                    rest.remove("confidence"), Double.toString(Linker.DEFAULT_CONFIDENCE))),
            names == null
                ? List.of()
                : NamesFile.readTable(Path.of(Worker.located(names.toString()))));
    rest.put("singletons", true);
    // The driver asks for one partition at a time, so all are made first, side by side.
    Dataset<Row> results =
        (columns.containsAll(List.of("offset_unit", "entities"))
                ? rows
                : Transformation.apply(rows, Action.RESOLVE, rest))
            .where(functions.col("entities").isNotNull());
    Dataset<Row> needed =
        results
            .select(
                Stream.of(results.columns())
                    .filter(READ::contains)
                    .map(functions::col)
                    .toArray(Column[]::new))
            .persist();
    try {
      needed.count();
      int number = 0;
      for (Iterator<Row> each = needed.toLocalIterator(); each.hasNext(); ) {
        SourceDocument source =
            JsonDocuments.read(JsonRows.document(each.next()), JsonRows.ORIGIN, ++number);
        linking.add(source, SavedResults.in(source).orElseThrow());
      }
    } finally {
      needed.unpersist();
    }
    List<Row> table =
        linking.link().stream()
            .map(entity -> JsonRows.row(JsonTable.node(entity), SCHEMA))
            .toList();
    return rows.sparkSession().createDataFrame(table, SCHEMA);
  }
}
