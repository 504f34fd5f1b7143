package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.Document;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Speakers;
import dev.referent.formats.internal.document.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields that make a document: text, sentences or messages, and speakers or turns. */
final class JsonText {
  private JsonText() {}

  static Document read(ObjectNode fields, Line line) {
    Document chat = chat(fields, line);
    if (chat != null) {
      return chat;
    }
    String unit = unit(fields, line);
    boolean tokens = unit.equals(Offsets.TOKEN);
    if (!fields.path(tokens ? "turns" : "speakers").isEmpty()) {
      throw line.problem("'speakers' goes with 'sentences', and 'turns' with 'text'");
    }
    return tokens ? fromSentences(fields, line) : fromText(fields, line);
  }

  /**
   * Beside another text, 'messages' is a field of the user's own. A result has both, and they
   * agree.
   */
  private static @Nullable Document chat(ObjectNode fields, Line line) {
    if (!fields.hasNonNull("messages") || fields.hasNonNull("sentences")) {
      return null;
    }
    if (fields.hasNonNull("text")) {
      try {
        Document chat = JsonMessages.read(fields.path("messages"), line);
        return !fields.hasNonNull("turns") && chat.text().equals(fields.path("text").textValue())
            ? chat
            : null;
      } catch (SyntaxException notAChat) {
        return null;
      }
    }
    if (!fields.path("turns").isEmpty() || !fields.path("speakers").isEmpty()) {
      throw line.problem(
          "'messages' name their own speakers, so they take no 'turns' or 'speakers'");
    }
    return JsonMessages.read(fields.path("messages"), line);
  }

  private static String unit(ObjectNode fields, Line line) {
    boolean text = fields.hasNonNull("text");
    boolean sentences = fields.hasNonNull("sentences");
    String stated = fields.path("offset_unit").asText("");
    if (!text && !sentences) {
      throw line.problem("the line has neither 'text' nor 'sentences' nor 'messages'");
    }
    if (stated.isEmpty()) {
      if (text && sentences) {
        throw line.problem(
            "the line has both 'text' and 'sentences'; keep one, or set 'offset_unit' to code_point or token");
      }
      return text ? Offsets.CODE_POINT : Offsets.TOKEN;
    }
    if ((text && stated.equals(Offsets.CODE_POINT))
        || (sentences && stated.equals(Offsets.TOKEN))) {
      return stated;
    }
    throw line.problem(
        "'offset_unit' is "
            + Printable.quote(stated)
            + ", but must be code_point with 'text' and token with 'sentences'");
  }

  private static Document fromText(ObjectNode fields, Line line) {
    if (!fields.path("text").isTextual()) {
      throw line.problem("'text' must be a string");
    }
    Document document = Document.of(fields.path("text").asText());
    if (!fields.hasNonNull("turns")) {
      return document;
    }
    try {
      return document.withTurns(
          new JsonSpans(Offsets.of(document), line).turns(fields.path("turns")));
    } catch (IllegalArgumentException e) {
      throw line.problem("two of the 'turns' overlap");
    }
  }

  private static Document fromSentences(ObjectNode fields, Line line) {
    List<List<String>> sentences = strings(fields, "sentences", line);
    Document document = Document.ofTokens(sentences);
    JsonNode given = fields.path("speakers");
    if (!fields.hasNonNull("speakers") || (given.isArray() && given.isEmpty())) {
      return document;
    }
    List<List<String>> speakers = strings(fields, "speakers", line);
    if (!speakers.stream()
        .map(List::size)
        .toList()
        .equals(sentences.stream().map(List::size).toList())) {
      throw line.problem(
          "'speakers' must have the shape of 'sentences', with one name for each token");
    }
    return Speakers.attach(document, speakers.stream().flatMap(List::stream).toList());
  }

  private static List<List<String>> strings(ObjectNode fields, String name, Line line) {
    String expected = "'" + name + "' must be a list of lists of strings";
    if (!fields.path(name).isArray()) {
      throw line.problem(expected);
    }
    List<List<String>> lists = new ArrayList<>();
    for (JsonNode list : fields.path(name)) {
      if (!list.isArray()) {
        throw line.problem(expected);
      }
      List<String> strings = new ArrayList<>();
      for (JsonNode item : list) {
        // A speaker may also be a number, or null.
        if (!item.isTextual() && (name.equals("sentences") || item.isContainerNode())) {
          throw line.problem(expected + ", but holds " + Printable.quote(item.toString()));
        }
        strings.add(item.asText(""));
      }
      lists.add(strings);
    }
    return lists;
  }
}
