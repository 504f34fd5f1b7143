package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Hints;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.RepeatedSpans;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines. */
public final class JsonlReader implements DocumentReader {
  private final Source source;
  private final Lines lines;

  public JsonlReader(Source source, Lines lines) {
    this.source = source;
    this.lines = lines;
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    Line line = lines.peekContent();
    if (line == null) {
      return null;
    }
    lines.next();
    refuseIndentedJson(line);
    return read(source, line, Json::parse);
  }

  static SourceDocument read(Source source, Line line, Function<Line, ObjectNode> parser) {
    String key = source.defaultKey(line.number());
    if (line.fault() != null) {
      key = Json.leadingField(line.text(), "doc_key").orElse(key);
    }
    Layout layout = Layout.NONE;
    try {
      ObjectNode fields = parser.apply(line);
      layout = new JsonLayout(fields, false, Hints.NONE);
      if (fields.path("doc_key").isContainerNode()) {
        throw line.problem("'doc_key' must be a string or a number");
      }
      key = fields.path("doc_key").asText(key);
      return parse(source, key, fields, line);
    } catch (SyntaxException e) {
      throw e.in(source, key, layout);
    } catch (OutOfMemoryError e) {
      throw line.problem(SyntaxException.OUT_OF_MEMORY).in(source, key, Layout.NONE);
    }
  }

  /** Ends the file with one message, where each of its lines would fail on its own. */
  private void refuseIndentedJson(Line line) throws IOException {
    // Standard input must be answered without waiting for another line.
    if (source.path() != null
        && line.number() == 1
        && Set.of("[", "{").contains(line.text().strip())) {
      Line second = lines.peek();
      if (second != null && !second.text().stripLeading().equals(second.text())) {
        throw line.problem(
            "this is indented JSON; JSON Lines has each document as one object on one line");
      }
    }
  }

  private static SourceDocument parse(Source source, String key, ObjectNode fields, Line line) {
    Document document = JsonText.read(fields, line);
    JsonSpans spans = new JsonSpans(Offsets.of(document), line);
    List<GivenMention> mentions =
        fields.hasNonNull("mentions") ? spans.mentions(fields.path("mentions"), "mentions") : null;
    List<String> warnings = new ArrayList<>();
    List<LabelledEntity> gold = List.of();
    if (fields.hasNonNull("clusters")) {
      gold =
          spans.clusters(
              fields.path("clusters"), "clusters", bySpan(mentions == null ? List.of() : mentions));
      gold =
          RepeatedSpans.remove(
              JsonLabels.addTo(gold, fields, spans.offsets()), document.text(), warnings);
    }
    List<LabelledEntity> predicted = null;
    if (fields.hasNonNull("predicted_clusters")) {
      predicted =
          spans.clusters(
              fields.path("predicted_clusters"),
              "predicted_clusters",
              bySpan(predictedMentions(fields, spans)));
      predicted = RepeatedSpans.remove(predicted, document.text(), warnings);
    }
    JsonLayout layout =
        new JsonLayout(
            fields,
            !warnings.isEmpty(),
            new Hints(
                fields.hasNonNull("known_entities")
                    ? JsonNames.of(fields.path("known_entities"), line)
                    : List.of(),
                spans.optional(fields, "chunks"),
                spans.optional(fields, "protected")));
    if (mentions != null && bySpan(mentions).size() < mentions.size()) {
      warnings.add("a span in 'mentions' is listed twice; only its first copy counts");
    }
    // Without this, a failed line's gold clusters would be scored as its answer.
    if (predicted == null && fields.path("error").isTextual()) {
      predicted = List.of();
    }
    return new SourceDocument(
        source.at(line.number()),
        new LabelledDocument(key, document, gold, List.of()),
        fields.hasNonNull("clusters"),
        predicted,
        mentions,
        layout,
        warnings);
  }

  /** The heads and kinds in an earlier result. Another system's "entities" may mean anything. */
  private static List<GivenMention> predictedMentions(ObjectNode fields, JsonSpans spans) {
    List<GivenMention> mentions = new ArrayList<>();
    if (fields.has("offset_unit")) {
      for (JsonNode entity : fields.path("entities")) {
        if (entity.has("mentions")) {
          mentions.addAll(spans.mentions(entity.path("mentions"), "entities"));
        }
      }
    }
    return mentions;
  }

  private static Map<Span, LabelledMention> bySpan(List<GivenMention> mentions) {
    Map<Span, LabelledMention> bySpan = new HashMap<>();
    for (GivenMention mention : mentions) {
      bySpan.putIfAbsent(
          mention.span(), new LabelledMention(mention.span(), mention.head(), mention.kind()));
    }
    return bySpan;
  }
}
