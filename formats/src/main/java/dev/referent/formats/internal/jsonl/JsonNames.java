package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.KnownEntity;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;

/** Reads known entities from JSON. */
public final class JsonNames {
  private static final String SHAPE =
      "a known entity must be {id, name, aliases}, with a name and each alias a string that is not blank";

  private JsonNames() {}

  /** A list of them, or one. The id defaults to the name. */
  static List<KnownEntity> of(JsonNode node, Line line) {
    List<KnownEntity> entities = new ArrayList<>();
    for (JsonNode each : node.isArray() ? node : List.of(node)) {
      JsonNode aliases = each.path("aliases");
      if (!isName(each.path("name"))
          || each.path("id").isContainerNode()
          || (each.hasNonNull("aliases") && !aliases.isArray())
          || !aliases.valueStream().allMatch(JsonNames::isName)) {
        throw line.problem(SHAPE + ", but found " + Printable.quote(each.toString()));
      }
      entities.add(
          new KnownEntity(
              each.path("id").asText(each.path("name").asText()),
              each.path("name").asText(),
              aliases.valueStream().map(JsonNode::asText).toList()));
    }
    return entities;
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
