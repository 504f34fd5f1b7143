package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiConsumer;

/** The one configuration of Jackson, loaded only when JSON is read or written. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  // Python writes NaN for a missing value, in fields that only pass through here.
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          // So that the numbers in a user's own fields pass through with every digit.
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private Json() {}

  static ObjectNode parse(Line line) {
    line.requireDecoded();
    String expected = "each line must be one whole JSON object";
    try {
      if (MAPPER.readTree(line.text()) instanceof ObjectNode object) {
        return object;
      }
      throw line.problem(expected + ", such as {\"text\": \"...\"}");
    } catch (JsonProcessingException e) {
      throw line.problem(broken(e) + "; " + expected);
    }
  }

  /** Each of the text's values, with the line that it ends on. */
  static void parseAll(String text, BiConsumer<JsonNode, Line> action) {
    try (JsonParser parser = MAPPER.createParser(text)) {
      while (parser.nextToken() != null) {
        JsonNode value =
            MAPPER
                .reader()
                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(parser);
        action.accept(value, new Line(parser.currentLocation().getLineNr(), "", null));
      }
    } catch (JsonProcessingException e) {
      throw new SyntaxException(
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(), broken(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
