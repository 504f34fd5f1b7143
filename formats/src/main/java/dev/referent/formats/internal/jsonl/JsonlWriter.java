package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Speakers;
import dev.referent.formats.internal.document.Tokens;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes JSON Lines: the input's fields, and then the results. */
public final class JsonlWriter implements DocumentWriter {
  private static final List<String> IN_EVERY_RESULT =
      List.of("lang", "offset_unit", "predicted_clusters", "entities");
  private static final List<String> IN_SOME_RESULTS =
      List.of(
          "rewritten",
          "edits",
          "unresolved",
          "rewritten_chunks",
          "chunk_entities",
          "rewritten_messages",
          "warnings");
  private static final String CHINESE = "zh";
  private static final Pattern OUR_ERROR = Pattern.compile("[^:]:\\d+: ");

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    SourceDocument source = annotated.source();
    Offsets offsets = Offsets.of(source.document());
    JsonResults results = new JsonResults(offsets);
    ObjectNode line = keyed(source.key(), source.layout());
    Resolution resolution = annotated.resolution();
    boolean chat = source.layout() instanceof JsonLayout && isChat(source, line);
    if (source.layout() instanceof JsonLayout own) {
      // Offsets count in the joined messages, or in a mail as it was decoded.
      if (source.document().sentences().isEmpty()) {
        line.put("text", source.document().text());
      }
      if (own.repeatsSpans() && source.annotated()) {
        line.set("clusters", results.clusters(source.labelled().entities()));
      }
      if (own.repeatsSpans() && line.hasNonNull("predicted_clusters")) {
        line.set("predicted_clusters", results.clusters(source.response()));
      }
    } else {
      source.layout().extras().forEach(dropped);
      if (resolution == null) {
        annotated.typesAndHeads().forEach(dropped);
      }
      addText(annotated, line);
      if (source.annotated()) {
        line.set("clusters", results.clusters(source.labelled().entities()));
      }
    }
    if (resolution != null) {
      ObjectNode added =
          line.objectNode().put("lang", resolution.language()).put("offset_unit", offsets.unit());
      added.set("predicted_clusters", results.clusters(annotated.entities()));
      added.set("entities", results.entities(resolution.entities()));
      added.set("quotations", results.quotations(resolution.quotations()));
      if (resolution.language().equals(CHINESE) || !resolution.dropped().isEmpty()) {
        added.set("dropped", results.dropped(resolution.dropped()));
      }
      if (annotated.rewrite() != null) {
        results.addRewrite(annotated.rewrite(), line.hasNonNull("chunks"), added);
        if (chat) {
          added.set(
              "rewritten_messages",
              JsonMessages.rewritten(line.path("messages"), annotated.rewrite().messages()));
        }
      }
      if (!resolution.warnings().isEmpty()) {
        resolution.warnings().forEach(added.putArray("warnings")::add);
      }
      merge(line, added, dropped);
    } else if (!(source.layout() instanceof JsonLayout)) {
      line.put("offset_unit", offsets.unit());
    }
    out.write(Json.write(line) + "\n");
  }

  private static boolean isChat(SourceDocument source, ObjectNode line) {
    return !source.document().messages().isEmpty()
        || !(line.hasNonNull("text") || line.hasNonNull("sentences"));
  }

  @Override
  public void writeFailure(BadDocumentException failure, Writer out, Consumer<String> dropped)
      throws IOException {
    ObjectNode line = keyed(failure.key(), failure.layout());
    merge(line, line.objectNode().put("error", failure.getMessage()), dropped);
    // A scorer would take these for the answer.
    drop(line, "predicted_clusters", dropped);
    out.write(Json.write(line) + "\n");
  }

  /**
   * An earlier run's results make way for the new ones, and a user's own field only if its name is
   * taken.
   */
  private static void merge(ObjectNode line, ObjectNode results, Consumer<String> dropped) {
    if (IN_EVERY_RESULT.stream().allMatch(line::has)) {
      line.remove(List.of("predicted_clusters", "entities"));
      for (String name : List.of("quotations", "dropped")) {
        JsonNode own = line.path(name);
        if (own.isArray() && own.valueStream().allMatch(each -> each.has("probability"))) {
          line.remove(name);
        }
      }
      IN_SOME_RESULTS.stream()
          .filter(name -> !results.has(name))
          .forEach(name -> drop(line, name, dropped));
    }
    if (!results.has("error") && OUR_ERROR.matcher(line.path("error").asText()).find()) {
      drop(line, "error", dropped);
    }
    results.forEachEntry(
        (name, value) -> {
          if (!value.equals(line.get(name))) {
            drop(line, name, dropped);
          }
          line.set(name, value);
        });
  }

  private static void drop(ObjectNode line, String name, Consumer<String> dropped) {
    JsonNode own = line.remove(name);
    if (own != null && !own.isNull()) {
      dropped.accept("the input's own '" + name + "', since a result has that name");
    }
  }

  private static ObjectNode keyed(String key, Layout layout) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    if (!(layout instanceof JsonLayout own)) {
      return line.put("doc_key", key);
    }
    if (!own.fields().has("doc_key")) {
      line.put("doc_key", key);
    }
    line.setAll(own.fields());
    return line.hasNonNull("doc_key") ? line : line.put("doc_key", key);
  }

  private static void addText(Annotated annotated, ObjectNode line) {
    Document document = annotated.source().document();
    if (document.sentences().isEmpty()) {
      line.put("text", document.text());
      return;
    }
    List<List<String>> words = annotated.words();
    ArrayNode sentences = line.putArray("sentences");
    words.forEach(sentence -> sentence.forEach(sentences.addArray()::add));
    if (!document.turns().isEmpty()) {
      Iterator<String> byToken = Speakers.byToken(document, new Tokens(document)).iterator();
      ArrayNode speakers = line.putArray("speakers");
      for (List<String> sentence : words) {
        ArrayNode names = speakers.addArray();
        sentence.forEach(unused -> names.add(byToken.next()));
      }
    }
  }
}
