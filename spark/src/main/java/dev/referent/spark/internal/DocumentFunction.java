package dev.referent.spark.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** From a document, as its text or as a struct of its fields, to a struct of results. */
public record DocumentFunction(Action action, StructType schema, Map<String, String> options)
    implements UDF1<@Nullable Object, Row> {

  /** A wrong option fails here on the driver, before any task starts. */
  public static UserDefinedFunction of(Action action, Map<String, ?> options) {
    Map<String, String> texts = new HashMap<>();
    options.forEach(
        (name, value) -> {
          if (value instanceof Collection<?> list) {
            texts.put(name, list.stream().map(String::valueOf).collect(Collectors.joining(",")));
          } else if (value != null) {
            texts.put(name, value.toString());
          }
        });
    Worker.of(texts);
    // Otherwise Spark may copy the call into each filter on its result, and so run it again.
    return functions
        .udf(new DocumentFunction(action, action.schema(), texts), action.schema())
        .asNondeterministic();
  }

  @Override
  public Row call(@Nullable Object input) {
    return JsonRows.row(Worker.of(options).answer(action, () -> JsonRows.document(input)), schema);
  }
}
