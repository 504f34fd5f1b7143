package dev.referent.spark.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.VariantVal;
import org.jspecify.annotations.Nullable;

/** Between JSON and Spark's values. */
final class JsonRows {
  static final String ORIGIN = "row";

  private JsonRows() {}

  /** The document of a struct of input columns, or of a text alone. */
  static JsonNode document(@Nullable Object input) {
    if (!(input instanceof Row)) {
      return JsonNodeFactory.instance.objectNode().set("text", json(input));
    }
    JsonNode fields = json(input);
    if (fields.has(Transformation.LINE)) {
      JsonNode line = JsonDocuments.parse(fields.path(Transformation.LINE).asText(), ORIGIN);
      return line instanceof ObjectNode object ? object.retain(Transformation.INPUTS) : line;
    }
    // Spark reads a file that has both forms of mention as strings of JSON.
    if (fields.path("mentions") instanceof ArrayNode mentions) {
      for (int i = 0; i < mentions.size(); i++) {
        if (mentions.get(i).isTextual()) {
          mentions.set(i, JsonDocuments.parse(mentions.get(i).asText(), ORIGIN));
        }
      }
    }
    return fields;
  }

  private static JsonNode json(@Nullable Object value) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    if (value instanceof Row row) {
      ObjectNode object = nodes.objectNode();
      for (int i = 0; i < row.size(); i++) {
        if (!row.isNullAt(i)) {
          object.set(row.schema().apply(i).name(), json(row.get(i)));
        }
      }
      return object;
    } else if (value instanceof scala.collection.Map<?, ?> map) {
      ObjectNode object = nodes.objectNode();
      map.foreach(entry -> object.set(json(entry._1()).asText(), json(entry._2())));
      return object;
    } else if (value instanceof scala.collection.Iterable<?> list) {
      ArrayNode array = nodes.arrayNode();
      list.foreach(each -> array.add(json(each)));
      return array;
    } else if (value instanceof byte[] bytes) {
      try {
        return nodes.textNode(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
      } catch (CharacterCodingException e) {
        throw new IllegalArgumentException("the row holds bytes that are not UTF-8", e);
      }
    } else if (value instanceof Number || value instanceof Boolean || value instanceof VariantVal) {
      return JsonDocuments.parse(value.toString(), ORIGIN);
    }
    return value == null ? nodes.nullNode() : nodes.textNode(value.toString());
  }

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
