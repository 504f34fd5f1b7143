package dev.referent.server.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.Resolver;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.tasks.internal.Task;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The page's own route. It takes {@code {name, text, options}}, resolves once, and answers with all
 * that the page shows or saves. Unlike the API, it tells of its progress meanwhile.
 */
record PageApi(Resolver resolver, Task defaults) {
  static final String PATH = "/page/result";

  private static final List<Format> FORMATS =
      List.of(Format.HTML, Format.TEXT, Format.JSONL, Format.CSV);

  Reply answer(Call call) {
    JsonNode body = JsonApi.body(call);
    Task task = defaults.with(JsonApi.ownOptions(body.path("options")));
    List<SourceDocument> sources =
        PageInput.documents(body.path("name").asText(""), body.path("text").asText(""));
    sources.forEach(source -> resolver.check(source.document()));
    double total = sources.stream().mapToInt(PageApi::weight).sum();
    List<Annotated> results = new ArrayList<>();
    int done = 0;
    for (SourceDocument source : sources) {
      int before = done;
      results.add(
          task.writing(Format.HTML, source)
              .reportingTo(
                  share -> call.progress().report((before + share * weight(source)) / total))
              .rewrite(resolver, source));
      done += weight(source);
    }
    ObjectNode reply = JsonNodeFactory.instance.objectNode();
    FORMATS.forEach(format -> reply.put(format.toString(), written(results, format, call)));
    return Reply.of(Reply.JSON_LINES, reply + "\n");
  }

  private static int weight(SourceDocument source) {
    return source.document().text().length() + 1;
  }

  private static String written(List<Annotated> results, Format format, Call call) {
    DocumentWriter writer = format.writer();
    ReplyText out = new ReplyText(call);
    try {
      for (Annotated result : results) {
        writer.write(result, out, leftOut -> {});
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out + writer.tail();
  }
}
