package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ValueNode;
import java.io.IOException;

/** A number that is written back as it was typed, whatever its size or notation. */
final class TypedNumber extends ValueNode {
  private static final long serialVersionUID = 1L;

  private final String text;

  TypedNumber(String text) {
    this.text = text;
  }

  @Override
  public JsonToken asToken() {
    return JsonToken.VALUE_NUMBER_FLOAT;
  }

  @Override
  public JsonNodeType getNodeType() {
    return JsonNodeType.NUMBER;
  }

  @Override
  public String asText() {
    return text;
  }

  @Override
  public double asDouble(double unused) {
    return Double.parseDouble(text.replace("INF", "Infinity"));
  }

  @Override
  public void serialize(JsonGenerator out, SerializerProvider unused) throws IOException {
    out.writeNumber(text);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TypedNumber number && text.equals(number.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
