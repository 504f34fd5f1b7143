package dev.referent.server.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Resolver;
import dev.referent.core.ReferentException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.tasks.internal.OutputFormats;
import dev.referent.tasks.internal.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The routes under /v1: documents in, and the lines that the command would write out. */
record JsonApi(Resolver resolver, Task defaults) {
  private static final String ORIGIN = "body";

  /**
   * One JSON value, for which a list of documents gets a list. The other formats are the command's.
   */
  static final String JSON = "json";

  enum Action {
    RESOLVE,
    REWRITE
  }

  /** In a list, a faulty document gets an error in its place, if the format has one for it. */
  Reply answer(Call call, Action action) {
    Map<String, String> query = new LinkedHashMap<>(call.query());
    String to = Objects.requireNonNullElse(query.remove("to"), JSON);
    Format format = to.equals(JSON) ? Format.JSONL : format(to, OutputFormats::named);
    Task task = defaults.with(query);
    resolver.check(task.options());
    JsonNode body = body(call);
    DocumentWriter writer =
        action == Action.REWRITE
            ? format.writer()
            : OutputFormats.forEntities(format, body.isArray());
    boolean list = body.isArray() && to.equals(JSON);
    Set<String> leftOut = new LinkedHashSet<>();
    ReplyText out = new ReplyText(call);
    try {
      out.write(list ? "[" : "");
      int number = 0;
      for (JsonNode fields : body.isArray() ? body : List.of(body)) {
        out.write(list && number > 0 ? "," : "");
        try {
          Annotated result =
              run(
                  task,
                  fields,
                  ++number,
                  (own, source) ->
                      action == Action.REWRITE
                          ? own.writing(format, source).rewrite(resolver, source)
                          : own.writing(format, source).resolve(resolver, source));
          writer.write(result, out, leftOut::add);
        } catch (BadDocumentException e) {
          if (!body.isArray() || format != Format.JSONL) {
            throw e;
          }
          writer.writeFailure(e, out, leftOut::add);
        }
      }
      out.write(list ? "]\n" : writer.tail());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Reply.of(to.equals(JSON) ? Reply.JSON : format.mediaType(), out.toString())
        .leavingOut(leftOut);
  }

  static JsonNode body(Call call) {
    return JsonDocuments.parse(call.text().replaceFirst("^\uFEFF", ""), ORIGIN);
  }

  static Format format(String name, Function<String, Format> named) {
    try {
      return named.apply(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the option to cannot be " + Printable.quote(name) + ": " + e.getMessage() + ", " + JSON,
          e);
    }
  }

  static <T> T run(
      Task task, JsonNode fields, int number, BiFunction<Task, SourceDocument, T> work) {
    SourceDocument source = JsonDocuments.read(fields, ORIGIN, number);
    try {
      return work.apply(task.with(ownOptions(fields.path("options"))), source);
    } catch (ReferentException | IllegalArgumentException e) {
      BadDocumentException failure = new BadDocumentException(source, Refusal.describe(e));
      failure.initCause(e);
      throw failure;
    }
  }

  static Map<String, String> ownOptions(JsonNode options) {
    if (!options.isObject() && !options.isMissingNode() && !options.isNull()) {
      throw new IllegalArgumentException("'options' must be an object");
    }
    Map<String, String> values = new LinkedHashMap<>();
    options.forEachEntry(
        (name, value) ->
            values.put(
                name,
                value.isArray()
                    ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(","))
                    : value.isObject() ? value.toString() : value.asText()));
    return values;
  }
}
