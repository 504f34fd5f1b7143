package dev.referent.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import java.util.Map;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** From a document, as its text or as a line of JSON, to a struct of results. */
public final class DocumentFunction implements UDF1<@Nullable String, Row> {
  static final String ORIGIN = "row";
  private static final long serialVersionUID = 1L;

  private final Action action;
  private final StructType schema;
  private final Map<String, String> options;
  private final boolean takesJson;

  private DocumentFunction(Action action, Map<String, String> options, boolean takesJson) {
    this.action = action;
    this.schema = action.schema();
    this.options = Map.copyOf(options);
    this.takesJson = takesJson;
  }

  public static UserDefinedFunction ofText(Action action, Map<String, String> options) {
    return new DocumentFunction(action, options, false).checked();
  }

  static UserDefinedFunction ofJson(Action action, Map<String, String> options) {
    return new DocumentFunction(action, options, true).checked();
  }

  private UserDefinedFunction checked() {
    // A wrong option fails here on the driver, before any task starts.
    Worker.of(options);
    // Otherwise Spark may copy the call into each filter on its result, and so run it again.
    return functions.udf(this, schema).asNondeterministic();
  }

  @Override
  public Row call(@Nullable String input) {
    JsonNode answer =
        Worker.of(options)
            .answer(
                action,
                () ->
                    takesJson
                        ? JsonDocuments.parse(String.valueOf(input), ORIGIN)
                        : JsonNodeFactory.instance.objectNode().put("text", input));
    return JsonRows.row(answer, schema);
  }
}
