package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.Document;
import dev.referent.core.Message;
import dev.referent.formats.internal.document.Line;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Reads and rewrites 'messages'. A content is a string, null, or a list of parts, some with a text.
 */
final class JsonMessages {
  private JsonMessages() {}

  static Document read(JsonNode list, Line line) {
    if (!list.isArray()) {
      throw line.problem("'messages' must be a list of {role, content}");
    }
    List<Message> messages = new ArrayList<>();
    for (JsonNode message : list) {
      JsonNode content = message.path("content");
      if (!message.path("role").isTextual()
          || !(content.isTextual() || content.isArray() || !message.hasNonNull("content"))) {
        throw line.problem(
            "each of the 'messages' must have a 'role' that is a string, and a 'content' that is a string or a list of parts");
      }
      Message empty = Message.of(message.path("role").asText(), "");
      Message named =
          message.hasNonNull("name") ? empty.withName(message.path("name").asText()) : empty;
      if (content.isArray()) {
        textParts(content)
            .forEach(part -> messages.add(named.withContent(part.path("text").asText())));
      } else {
        messages.add(named.withContent(content.asText("")));
      }
    }
    try {
      return Document.ofMessages(messages);
    } catch (IllegalArgumentException e) {
      throw line.problem("in 'messages', " + e.getMessage());
    }
  }

  /** A copy of the list that was read, in which only the texts differ. */
  static JsonNode rewritten(JsonNode list, List<Message> messages) {
    JsonNode copy = list.deepCopy();
    Iterator<Message> next = messages.iterator();
    for (JsonNode message : copy) {
      JsonNode content = message.path("content");
      if (content.isArray()) {
        textParts(content).forEach(part -> ((ObjectNode) part).put("text", next.next().content()));
      } else {
        String text = next.next().content();
        if (content.isTextual()) {
          ((ObjectNode) message).put("content", text);
        }
      }
    }
    return copy;
  }

  private static List<JsonNode> textParts(JsonNode content) {
    return content.valueStream().filter(part -> part.path("text").isTextual()).toList();
  }
}
