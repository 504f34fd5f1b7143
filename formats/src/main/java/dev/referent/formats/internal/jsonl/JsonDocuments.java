package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Nesting;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.util.ArrayList;
import java.util.List;

/**
 * JSON Lines for callers that have one document in hand and no file. Faults are {@link
 * BadDocumentException}s.
 */
public final class JsonDocuments {
  private JsonDocuments() {}

  /** Any one JSON value. */
  public static JsonNode parse(String text, String origin) {
    List<JsonNode> values = new ArrayList<>();
    try {
      Json.parseAll(text, (node, line) -> values.add(node));
      if (values.size() != 1) {
        throw new SyntaxException(1, "expected one JSON value, but found " + values.size());
      }
      return values.get(0);
    } catch (SyntaxException e) {
      throw e.in(new Source(null, origin, false), "1", Layout.NONE);
    }
  }

  /** {@code number} counts from 1, and is the default key. */
  public static SourceDocument read(JsonNode fields, String origin, int number) {
    return Nesting.requireShallow(
        JsonlReader.read(
            new Source(null, origin, false),
            new Line(number, "", null),
            line -> {
              if (fields instanceof ObjectNode object) {
                return object;
              }
              throw line.problem("a document must be a JSON object, such as {\"text\": \"...\"}");
            }));
  }
}
