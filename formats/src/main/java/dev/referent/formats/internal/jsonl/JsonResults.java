package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.DroppedSubject;
import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Quote;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.formats.internal.document.Printable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Writes spans, clusters and entities as JSON, in a line's own unit. */
record JsonResults(Offsets offsets) {
  private static final int PROBABILITY_DIGITS = 4;

  ArrayNode clusters(List<LabelledEntity> entities) {
    ArrayNode clusters = JsonNodeFactory.instance.arrayNode();
    for (LabelledEntity entity : entities) {
      ArrayNode cluster = clusters.addArray();
      entity.mentions().forEach(mention -> cluster.add(span(mention.span())));
    }
    return clusters;
  }

  ArrayNode entities(List<Entity> entities) {
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    for (Entity entity : entities) {
      ObjectNode node =
          list.addObject()
              .put("id", entity.id())
              .put("known_id", entity.knownId().orElse(null))
              .put("name", entity.name());
      entity.aliases().forEach(node.putArray("aliases")::add);
      node.put("type", Printable.lower(entity.type()))
          .put("subtype", entity.subtype().orElse(null))
          .put("gender", Printable.lower(entity.gender()))
          .put("number", Printable.lower(entity.number()));
      if (!entity.members().isEmpty()) {
        entity.members().forEach(node.putArray("members")::add);
      }
      ArrayNode mentions = node.putArray("mentions");
      entity.mentions().forEach(mention -> describe(mention, mentions.addObject()));
    }
    return list;
  }

  ArrayNode quotations(List<Quote> quotations) {
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    for (Quote quote : quotations) {
      ObjectNode node =
          list.addObject()
              .put("start", offsets.start(quote.span()))
              .put("end", offsets.end(quote.span()));
      node.putNull("speaker").putNull("addressee").put("probability", rounded(quote.probability()));
      quote.speaker().ifPresent(id -> node.put("speaker", id));
      quote.addressee().ifPresent(id -> node.put("addressee", id));
    }
    return list;
  }

  ArrayNode dropped(List<DroppedSubject> subjects) {
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    for (DroppedSubject subject : subjects) {
      list.addObject()
          .put("at", offsets.start(new Span(subject.at(), subject.at())))
          .put("entity", subject.entity())
          .put("probability", rounded(subject.probability()));
    }
    return list;
  }

  void addRewrite(Rewrite rewrite, boolean chunked, ObjectNode line) {
    ArrayNode edits = line.put("rewritten", rewrite.text()).putArray("edits");
    for (Edit edit : rewrite.edits()) {
      edits
          .addObject()
          .put("start", offsets.start(edit.span()))
          .put("end", offsets.end(edit.span()))
          .put("replacement", edit.replacement())
          .put("entity", edit.entity())
          .put("confidence", rounded(edit.confidence()));
    }
    ArrayNode unresolved = line.putArray("unresolved");
    for (Unresolved pronoun : rewrite.unresolved()) {
      ArrayNode candidates =
          unresolved
              .addObject()
              .put("start", offsets.start(pronoun.span()))
              .put("end", offsets.end(pronoun.span()))
              .putArray("candidates");
      for (Unresolved.Candidate each : pronoun.candidates()) {
        candidates
            .addObject()
            .put("entity", each.entity())
            .put("probability", rounded(each.probability()));
      }
    }
    if (chunked) {
      rewrite.chunks().forEach(line.putArray("rewritten_chunks")::add);
      ArrayNode byChunk = line.putArray("chunk_entities");
      rewrite.chunkEntities().forEach(ids -> ids.forEach(byChunk.addArray()::add));
    }
  }

  private void describe(Mention mention, ObjectNode node) {
    node.put("text", mention.text())
        .put("start", offsets.start(mention.span()))
        .put("end", offsets.end(mention.span()));
    node.set("head", span(mention.head()));
    node.put("kind", Printable.lower(mention.kind()));
    node.set("antecedent", mention.antecedent().map(this::span).orElse(null));
    node.putNull("probability");
    mention.probability().ifPresent(p -> node.put("probability", rounded(p)));
  }

  static BigDecimal rounded(double probability) {
    return BigDecimal.valueOf(probability).setScale(PROBABILITY_DIGITS, RoundingMode.HALF_EVEN);
  }

  private ArrayNode span(Span span) {
    return JsonNodeFactory.instance.arrayNode().add(offsets.start(span)).add(offsets.end(span));
  }
}
