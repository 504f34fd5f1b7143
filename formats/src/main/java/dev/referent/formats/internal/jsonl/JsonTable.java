package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.EntityType;
import dev.referent.core.KnownEntity;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Span;
import dev.referent.core.internal.result.TableEntity;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.Writing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A collection's table of entities as JSON, one entity a line. */
public final class JsonTable {
  private JsonTable() {}

  public static ObjectNode node(LinkedEntity entity) {
    ObjectNode node =
        JsonNodeFactory.instance.objectNode().put("id", entity.id()).put("name", entity.name());
    entity.aliases().forEach(node.putArray("aliases")::add);
    ArrayNode documents = node.put("type", Printable.lower(entity.type())).putArray("documents");
    for (LinkedEntity.Appearance each : entity.documents()) {
      ObjectNode document = documents.addObject().put("doc_key", each.docKey());
      ArrayNode spans = document.putArray("spans");
      each.spans().forEach(span -> spans.addArray().add(span.start()).add(span.end()));
      document.put("confidence", JsonResults.rounded(each.confidence()));
    }
    entity.context().forEach(node.putArray("context")::add);
    return node;
  }

  public static String line(LinkedEntity entity) {
    return Writing.toText(out -> out.write(Json.write(node(entity)) + "\n"));
  }

  /** From a JSON list, or from JSON Lines. A row needs no more than a known entity has. */
  public static List<LinkedEntity> parse(String text) {
    List<LinkedEntity> rows = new ArrayList<>();
    Json.parseAll(
        text,
        (node, line) ->
            (node.isArray() ? node : List.of(node)).forEach(row -> rows.add(row(row, line))));
    return rows;
  }

  /** Throws {@link IllegalArgumentException} for a faulty row. */
  public static List<LinkedEntity> of(JsonNode rows) {
    try {
      return parse(rows.isMissingNode() || rows.isNull() ? "" : rows.toString());
    } catch (SyntaxException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static LinkedEntity row(JsonNode node, Line line) {
    KnownEntity known = JsonNames.one(node, line);
    List<LinkedEntity.Appearance> documents = new ArrayList<>();
    for (JsonNode document : node.path("documents")) {
      if (!document.path("doc_key").isValueNode()
          || !document.path("spans").valueStream().allMatch(JsonTable::isSpan)) {
        throw line.problem(
            "each of an entity's 'documents' must be {doc_key, spans}, with each span [start, end]");
      }
      documents.add(
          new TableEntity.InDocument(
              document.path("doc_key").asText(),
              document
                  .path("spans")
                  .valueStream()
                  .map(span -> new Span(span.path(0).asInt(), span.path(1).asInt()))
                  .toList(),
              document.path("confidence").asDouble(1)));
    }
    // A user's own list may have types of its own.
    EntityType type =
        Stream.of(EntityType.values())
            .filter(each -> each.name().equalsIgnoreCase(node.path("type").asText()))
            .findFirst()
            .orElse(EntityType.UNKNOWN);
    return new TableEntity(
        known.id(),
        known.name(),
        known.aliases(),
        type,
        documents,
        Json.strings(node.path("context")));
  }

  private static boolean isSpan(JsonNode span) {
    return span.size() == 2
        && span.path(0).isInt()
        && span.path(1).isInt()
        && 0 <= span.path(0).asInt()
        && span.path(0).asInt() <= span.path(1).asInt();
  }
}
