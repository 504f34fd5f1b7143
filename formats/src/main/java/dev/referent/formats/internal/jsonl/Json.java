package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The one configuration of Jackson, loaded only when JSON is read or written. */
final class Json {
  private static final int LONGEST_PLAIN_INTEGER = 9;
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxStringLength(Integer.MAX_VALUE)
                      .maxNumberLength(Integer.MAX_VALUE)
                      .build())
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              // Python writes NaN for a missing value, in fields that only pass through here.
              .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
              .build());

  private Json() {}

  static ObjectNode parse(Line line) {
    line.requireDecoded();
    String expected = "each line must be one whole JSON object";
    try (JsonParser parser = MAPPER.createParser(line.text())) {
      if (parser.nextToken() == null || !(value(parser) instanceof ObjectNode object)) {
        throw line.problem(expected + ", such as {\"text\": \"...\"}");
      }
      if (parser.nextToken() != null) {
        throw line.problem("broken JSON (more follows the object); " + expected);
      }
      return object;
    } catch (JsonProcessingException e) {
      throw line.problem(broken(e) + "; " + expected);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A plain field of an object of which only the start can be read. */
  static Optional<String> leadingField(String start, String name) {
    try (JsonParser parser = MAPPER.createParser(start)) {
      parser.nextToken();
      for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
        parser.nextToken();
        if (field.equals(name)) {
          return Optional.ofNullable(parser.getValueAsString());
        }
        parser.skipChildren();
      }
      return Optional.empty();
    } catch (IOException cutOff) {
      return Optional.empty();
    }
  }

  /** Each of the text's values, with the line that it ends on. */
  static void parseAll(String text, BiConsumer<JsonNode, Line> action) {
    try (JsonParser parser = MAPPER.createParser(text)) {
      while (parser.nextToken() != null) {
        JsonNode value = value(parser);
        action.accept(value, new Line(parser.currentLocation().getLineNr(), "", null));
      }
    } catch (JsonProcessingException e) {
      throw new SyntaxException(
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(), broken(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Jackson's own tree would turn each number into a value, and so respell or refuse some. */
  private static JsonNode value(JsonParser parser) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = nodes.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          object.set(name, value(parser));
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode list = nodes.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          list.add(value(parser));
        }
        yield list;
      }
      case VALUE_NUMBER_INT ->
          parser.getTextLength() > LONGEST_PLAIN_INTEGER || parser.getText().equals("-0")
              ? new TypedNumber(parser.getText())
              : nodes.numberNode(parser.getIntValue());
      case VALUE_NUMBER_FLOAT -> new TypedNumber(parser.getText());
      case VALUE_STRING -> nodes.textNode(parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
      default -> nodes.nullNode();
    };
  }

  static List<String> strings(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  /** The constant of that name in any letter case, or {@code usual} where there is no name. */
  static <E extends Enum<E>> E constant(JsonNode name, E usual, Line line) {
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    return name.isNull() || name.isMissingNode()
        ? usual
        : all.stream()
            .filter(each -> each.name().equalsIgnoreCase(name.asText()))
            .findFirst()
            .orElseThrow(
                () ->
                    line.problem(
                        Printable.quote(name.asText())
                            + " is none of "
                            + all.stream().map(Printable::lower).toList()));
  }

  private static String broken(JsonProcessingException e) {
    JsonLocation location = e.getLocation();
    // Jackson goes on to name its own classes and settings.
    String cause =
        e.getOriginalMessage()
            .replaceAll(" \\(code [^)]*\\)", "")
            .split(": | \\((?:start|for|bound|of)", 2)[0];
    return "broken JSON"
        + (location == null ? "" : " at column " + location.getColumnNr())
        + " ("
        + Printable.line(cause)
        + ")";
  }

  /** Half a surrogate pair is legal in JSON but not in UTF-8, so it stays escaped. */
  static String write(ObjectNode object) throws IOException {
    StringBuilder line = new StringBuilder();
    MAPPER
        .writeValueAsString(object)
        .codePoints()
        .forEach(
            c -> {
              if (Character.getType(c) == Character.SURROGATE) {
                line.append("\\u").append(Integer.toHexString(c));
              } else {
                line.appendCodePoint(c);
              }
            });
    return line.toString();
  }
}
