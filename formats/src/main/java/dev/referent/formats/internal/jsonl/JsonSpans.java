package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the fields that hold spans. */
record JsonSpans(Offsets offsets, Line line) {

  List<LabelledEntity> clusters(
      JsonNode clusters, String field, Map<Span, LabelledMention> described) {
    List<LabelledEntity> entities = new ArrayList<>();
    for (JsonNode cluster : list(clusters, field)) {
      List<LabelledMention> mentions = new ArrayList<>();
      for (JsonNode mention : list(cluster, field)) {
        Span span = span(mention, field);
        mentions.add(described.getOrDefault(span, LabelledMention.of(span)));
      }
      entities.add(new LabelledEntity(null, mentions));
    }
    return entities;
  }

  List<GivenMention> mentions(JsonNode mentions, String field) {
    List<GivenMention> result = new ArrayList<>();
    for (JsonNode mention : list(mentions, field)) {
      Span span = span(mention, field);
      Span head = mention.hasNonNull("head") ? span(mention.path("head"), field) : null;
      if (head != null && !span.contains(head)) {
        throw line.problem(
            "in '" + field + "', the head " + mention.path("head") + " is outside its mention");
      }
      result.add(
          new GivenMention(
              span, head, mention.hasNonNull("kind") ? kind(mention.path("kind").asText()) : null));
    }
    return result;
  }

  List<Span> optional(JsonNode fields, String field) {
    return fields.hasNonNull(field)
        ? list(fields.path(field), field).valueStream().map(each -> span(each, field)).toList()
        : List.of();
  }

  List<Turn> turns(JsonNode turns) {
    List<Turn> result = new ArrayList<>();
    for (JsonNode turn : list(turns, "turns")) {
      if (!turn.path("speaker").isValueNode()) {
        throw line.problem("each of the 'turns' must be {start, end, speaker}");
      }
      result.add(new Turn(span(turn, "turns"), turn.path("speaker").asText("")));
    }
    return result;
  }

  Span span(JsonNode node, String field) {
    JsonNode start = node.isArray() ? node.path(0) : node.path("start");
    JsonNode end = node.isArray() ? node.path(1) : node.path("end");
    if (!isWhole(start) || !isWhole(end) || (node.isArray() && node.size() != 2)) {
      throw line.problem(
          "in '"
              + field
              + "', expected a span [start, end] of whole numbers, but found "
              + Printable.quote(node.toString()));
    }
    // A cast takes a huge number to the largest int, which is outside any text.
    Span span = offsets.span((int) start.asDouble(), (int) end.asDouble());
    if (span == null) {
      throw line.problem(
          "in '"
              + field
              + "', the span ["
              + start
              + ", "
              + end
              + "] is empty or outside the text's "
              + offsets.bounds());
    }
    return span;
  }

  private static boolean isWhole(JsonNode number) {
    return number.isNumber() && number.asDouble() == Math.rint(number.asDouble());
  }

  private MentionKind kind(String name) {
    for (MentionKind kind : MentionKind.values()) {
      if (kind.name().equalsIgnoreCase(name)) {
        return kind;
      }
    }
    throw line.problem("the kind " + Printable.quote(name) + " is not name, nominal or pronoun");
  }

  private JsonNode list(JsonNode node, String field) {
    if (!node.isArray()) {
      throw line.problem(
          "in '" + field + "', expected a list, but found " + Printable.quote(node.toString()));
    }
    return node;
  }
}
