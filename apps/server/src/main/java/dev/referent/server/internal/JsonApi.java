package dev.referent.server.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Resolver;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.tasks.internal.Task;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The routes under /v1: documents in, and the lines that the command would write out. */
record JsonApi(Resolver resolver, Task defaults) {
  private static final String ORIGIN = "body";

  /** Resolving or rewriting. */
  interface Action {
    Annotated apply(Task task, Resolver resolver, SourceDocument source);
  }

  /** In a list, a faulty document gets an error in its place and the others go on. */
  Reply answer(Call call, Action action) {
    Map<String, String> query = new LinkedHashMap<>(call.query());
    String to = Objects.requireNonNullElse(query.remove("to"), "json");
    Task task = defaults.with(query);
    resolver.check(task.options());
    JsonNode body = JsonDocuments.parse(call.text().replaceFirst("^\uFEFF", ""), ORIGIN);
    DocumentWriter writer =
        switch (to) {
          case "json" -> Format.JSONL.writer();
          case "html" -> Format.HTML.writer();
          case "csv" -> Format.CSV.writer();
          default -> throw new IllegalArgumentException("the option to takes json, html or csv");
        };
    boolean jsonList = body.isArray() && to.equals("json");
    StringJoiner out = jsonList ? new StringJoiner(",", "[", "]\n") : new StringJoiner("");
    int number = 0;
    for (JsonNode fields : body.isArray() ? body : List.of(body)) {
      Interruption.check();
      try {
        Annotated result = run(task, action, fields, ++number);
        out.add(Writing.toText(text -> writer.write(result, text, dropped -> {})));
      } catch (BadDocumentException e) {
        if (!jsonList) {
          throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
        out.add(Writing.toText(text -> writer.writeFailure(e, text, dropped -> {})));
      }
    }
    return Reply.of(to.equals("json") ? Reply.JSON : "text/" + to, out.toString());
  }

  private Annotated run(Task task, Action action, JsonNode fields, int number) {
    SourceDocument source = JsonDocuments.read(fields, ORIGIN, number);
    try {
      Call.requireWithinLimit(resolver, source.document().text());
      return action.apply(task.with(ownOptions(fields.path("options"))), resolver, source);
    } catch (ReferentException | IllegalArgumentException | Refusal e) {
      BadDocumentException failure =
          new BadDocumentException(source, String.valueOf(e.getMessage()));
      failure.initCause(e);
      throw failure;
    }
  }

  private static Map<String, String> ownOptions(JsonNode options) {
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
