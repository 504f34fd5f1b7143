package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.Document;
import dev.referent.core.DroppedSubject;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Quote;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import dev.referent.core.internal.result.ResolvedQuote;
import dev.referent.core.internal.result.ResolvedSubject;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Reads a result back from its line of JSON, so that nothing is resolved again. */
public final class SavedResults {
  private final JsonSpans spans;
  private final String text;
  private final Map<Integer, Integer> ids = new HashMap<>();

  private SavedResults(Document document) {
    spans = new JsonSpans(Offsets.of(document), new Line(0, "", null));
    text = document.text();
  }

  /** Empty unless the document is a line that Referent wrote. Throws for one that is damaged. */
  public static Optional<Resolution> in(SourceDocument source) {
    if (!(source.layout() instanceof JsonLayout own)
        || !own.fields().has("offset_unit")
        || !own.fields().path("entities").isArray()) {
      return Optional.empty();
    }
    try {
      return Optional.of(new SavedResults(source.document()).read(source.document(), own.fields()));
    } catch (SyntaxException e) {
      throw new ReferentException(String.valueOf(e.getMessage()), e);
    }
  }

  /** A user may have removed entities, so they are numbered afresh. */
  private Resolution read(Document document, JsonNode fields) {
    for (JsonNode entity : fields.path("entities")) {
      if (!entity.path("id").isInt()
          || !entity.path("name").isTextual()
          || entity.path("mentions").isEmpty()
          || ids.putIfAbsent(entity.path("id").asInt(), ids.size()) != null) {
        throw spans
            .line()
            .problem("each of the 'entities' must have an id of its own, a name and mentions");
      }
    }
    return new ResolvedDocument(
        document,
        fields.path("lang").asText(""),
        fields.path("entities").valueStream().map(this::entity).toList(),
        fields
            .path("quotations")
            .valueStream()
            .map(this::quote)
            .sorted(Comparator.comparing(Quote::span))
            .toList(),
        fields.path("dropped").valueStream().flatMap(node -> subject(node).stream()).toList(),
        Json.strings(fields.path("warnings")),
        List.of(),
        null);
  }

  private Entity entity(JsonNode node) {
    return new ResolvedEntity(
        id(node.path("id")).orElseThrow(),
        Optional.ofNullable(node.path("known_id").textValue()),
        node.path("name").asText(),
        Json.strings(node.path("aliases")),
        Json.constant(node.path("type"), EntityType.UNKNOWN, spans.line()),
        Optional.ofNullable(node.path("subtype").textValue()),
        Json.constant(node.path("gender"), Gender.UNKNOWN, spans.line()),
        Json.constant(node.path("number"), GrammaticalNumber.UNKNOWN, spans.line()),
        node.path("mentions")
            .valueStream()
            .map(this::mention)
            .sorted(Comparator.comparing(Mention::span))
            .toList(),
        node.path("members")
            .valueStream()
            .flatMapToInt(member -> id(member).stream())
            .boxed()
            .toList());
  }

  private Mention mention(JsonNode node) {
    Span span = spans.span(node, "entities");
    return new ResolvedMention(
        text.substring(span.start(), span.end()),
        span,
        node.hasNonNull("head") ? spans.span(node.path("head"), "entities") : span,
        Json.constant(node.path("kind"), MentionKind.NOMINAL, spans.line()),
        node.hasNonNull("antecedent")
            ? Optional.of(spans.span(node.path("antecedent"), "entities"))
            : Optional.empty(),
        node.path("probability").isNumber()
            ? OptionalDouble.of(node.path("probability").asDouble())
            : OptionalDouble.empty());
  }

  private Quote quote(JsonNode node) {
    return new ResolvedQuote(
        spans.span(node, "quotations"),
        id(node.path("speaker")),
        id(node.path("addressee")),
        node.path("probability").asDouble());
  }

  /** Empty for a corpus's label, which has a cluster in place of an entity. */
  private Optional<DroppedSubject> subject(JsonNode node) {
    Span next = spans.offsets().unitAt(node.path("at").asInt(-1));
    OptionalInt entity = id(node.path("entity"));
    return next == null || entity.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ResolvedSubject(
                next.start(), entity.getAsInt(), node.path("probability").asDouble()));
  }

  private OptionalInt id(JsonNode saved) {
    Integer id = saved.isInt() ? ids.get(saved.asInt()) : null;
    return id == null ? OptionalInt.empty() : OptionalInt.of(id);
  }
}
