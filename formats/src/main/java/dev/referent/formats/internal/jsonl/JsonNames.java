package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.KnownEntity;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads known entities from JSON. */
public final class JsonNames {
  private static final String SHAPE =
      "a known entity must be {id, name, aliases}, with a name and each alias a string that is not blank";

  private JsonNames() {}

  /** A list of them, or one. The id defaults to the name. */
  static List<KnownEntity> of(JsonNode node, Line line) {
    return (node.isArray() ? node.valueStream() : Stream.of(node))
        .map(each -> one(each, line))
        .toList();
  }

  static KnownEntity one(JsonNode node, Line line) {
    JsonNode aliases = node.path("aliases");
    if (!isName(node.path("name"))
        || node.path("id").isContainerNode()
        || (node.hasNonNull("aliases") && !aliases.isArray())
        || !aliases.valueStream().allMatch(JsonNames::isName)) {
      throw line.problem(SHAPE + ", but found " + Printable.quote(node.toString()));
    }
    String name = node.path("name").asText();
    return new KnownEntity(node.path("id").asText(name), name, Json.strings(aliases));
  }

  /** From a JSON list, or from JSON Lines. */
  public static List<KnownEntity> parse(String text) {
    List<KnownEntity> entities = new ArrayList<>();
    Json.parseAll(text, (node, line) -> entities.addAll(of(node, line)));
    return entities;
  }

  private static boolean isName(JsonNode node) {
    return node.isTextual() && !node.asText().isBlank();
  }
}
