package dev.referent.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** JSON as Spark's values. */
final class JsonRows {
  private JsonRows() {}

  static Row row(JsonNode fields, StructType schema) {
    return RowFactory.create(
        Stream.of(schema.fields())
            .map(field -> value(fields.path(field.name()), field.dataType()))
            .toArray());
  }

  private static @Nullable Object value(JsonNode node, DataType type) {
    if (node.isNull() || node.isMissingNode()) {
      return null;
    }
    if (type instanceof StructType struct) {
      return row(node, struct);
    }
    if (type instanceof ArrayType array) {
      return node.valueStream().map(each -> value(each, array.elementType())).toArray();
    }
    if (type.equals(DataTypes.IntegerType)) {
      return node.asInt();
    }
    if (type.equals(DataTypes.DoubleType)) {
      return node.asDouble();
    }
    return node.asText();
  }
}
