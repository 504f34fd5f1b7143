package dev.referent.server.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Linker;
import dev.referent.Resolver;
import dev.referent.core.LinkedEntity;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.jsonl.JsonTable;
import dev.referent.formats.internal.table.EntityTable;
import dev.referent.tasks.internal.LinkTask;
import dev.referent.tasks.internal.Task;
import dev.referent.tasks.internal.ValueType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** /v1/link: documents or saved results in, and one table of entities out. */
record LinkApi(Resolver resolver, Task defaults) {
  /** A faulty document fails the request, since a table has no place to say so. */
  Reply answer(Call call) {
    Map<String, String> query = new LinkedHashMap<>(call.query());
    String to = Objects.requireNonNullElse(query.remove("to"), JsonApi.JSON);
    Format format =
        to.equals(JsonApi.JSON)
            ? Format.JSONL
            : JsonApi.format(to, ValueType.oneOf(EntityTable.FORMATS).parser());
    Task task = defaults.with(query);
    JsonNode body = JsonApi.body(call);
    JsonNode documents = body.isArray() ? body : body.path("documents");
    if (!documents.isArray()) {
      throw new IllegalArgumentException(
          "the body must be a list of documents, or {documents, entities}");
    }
    LinkTask linking =
        new LinkTask(
            query.containsKey("confidence")
                ? task.rewriting().confidence()
                : Linker.DEFAULT_CONFIDENCE,
            JsonTable.of(body.path("entities")));
    for (int i = 0; i < documents.size(); i++) {
      JsonApi.run(
          task,
          documents.path(i),
          i + 1,
          (own, source) -> linking.add(source, LinkTask.resolution(own, resolver, source)));
    }
    List<LinkedEntity> table = linking.link();
    ReplyText out = new ReplyText(call);
    try {
      if (to.equals(JsonApi.JSON)) {
        out.write(table.stream().map(JsonTable::line).collect(Collectors.joining(",", "[", "]\n")));
      } else {
        EntityTable.write(table, format, out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Reply.of(to.equals(JsonApi.JSON) ? Reply.JSON : format.mediaType(), out.toString());
  }
}
