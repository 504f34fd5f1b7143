package dev.referent.cli.internal.pipe;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.Linker;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.formats.internal.jsonl.JsonTable;
import dev.referent.tasks.internal.LinkTask;
import dev.referent.tasks.internal.OutputFormats;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What a request can ask for. A check answers with the number of threads, and the rest as the
 * server's routes do.
 */
record Actions(Setup setup, int threads) {
  Reply answer(Request request) {
    return Reply.blaming(
        Reply.Status.OPTION,
        () -> {
          Supplier<String> work = plan(request);
          return Reply.blaming(Reply.Status.DOCUMENT, () -> Reply.ok(work.get()));
        });
  }

  /** Checks the options, and leaves the body to the work that it returns. */
  private Supplier<String> plan(Request request) {
    Map<String, String> options = new LinkedHashMap<>(request.options());
    Format format = OutputFormats.named(Objects.requireNonNullElse(options.remove("to"), "jsonl"));
    Task task = setup.task().onThreads(threads).with(options);
    setup.resolver().check(task.options());
    double linkConfidence =
        options.containsKey("confidence")
            ? task.rewriting().confidence()
            : Linker.DEFAULT_CONFIDENCE;
    return switch (request.action()) {
      case "check" -> () -> Integer.toString(threads);
      case "resolve" ->
          () -> {
            SourceDocument source = document(request.json(), 1);
            return written(
                task.writing(format, source).resolve(setup.resolver(), source),
                OutputFormats.forEntities(format, false));
          };
      case "rewrite" ->
          () ->
              written(task.rewrite(setup.resolver(), document(request.json(), 1)), format.writer());
      case "link" -> () -> link(request.json(), task, linkConfidence);
      default -> throw new IllegalArgumentException("unknown action " + request.action());
    };
  }

  private static SourceDocument document(JsonNode fields, int number) {
    return JsonDocuments.read(fields, Request.ORIGIN, number);
  }

  private static String written(Annotated result, DocumentWriter writer) {
    return Writing.toText(
        out -> {
          writer.write(result, out, leftOut -> {});
          out.write(writer.tail());
        });
  }

  /** The documents are the lines of a file, so that a collection never has to fit in memory. */
  private String link(JsonNode body, Task task, double confidence) {
    LinkTask linking = new LinkTask(confidence, JsonTable.of(body.path("entities")));
    String file = body.path("file").asText();
    try (BufferedReader lines = Files.newBufferedReader(Path.of(file))) {
      int number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        SourceDocument source = document(JsonDocuments.parse(line, Request.ORIGIN), ++number);
        linking.add(source, LinkTask.resolution(task, setup.resolver(), source));
      }
    } catch (IOException e) {
      throw FileProblems.of(file, e);
    }
    return linking.link().stream().map(JsonTable::line).collect(Collectors.joining(",", "[", "]"));
  }
}
