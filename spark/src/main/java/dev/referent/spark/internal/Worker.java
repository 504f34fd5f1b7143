package dev.referent.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.core.ReferentException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.internal.Pipeline;
import dev.referent.internal.Settings;
import dev.referent.tasks.internal.NamedOptions;
import dev.referent.tasks.internal.Task;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.SparkFiles;
import org.slf4j.LoggerFactory;

/** A task, with the pipeline that all of an executor's threads, tasks and jobs share. */
record Worker(Pipeline pipeline, Task task) {
  private static final String MODEL = "model";
  private static final String MAX_CHARS = "max_chars";
  private static final Map<Settings, Pipeline> PIPELINES = new ConcurrentHashMap<>();

  /** Throws {@link IllegalArgumentException} for a wrong option. */
  static Worker of(Map<String, String> options) {
    Map<String, String> named = new HashMap<>();
    options.forEach((name, value) -> named.put(name.replace('-', '_'), value));
    String model = named.remove(MODEL);
    String limit = named.remove(MAX_CHARS);
    if (limit != null && !limit.matches("\\d{1,9}")) {
      throw new IllegalArgumentException("the option max_chars takes a number");
    }
    Task task = NamedOptions.apply(Task.DEFAULT, named);
    Settings settings =
        new Settings(
            Settings.AUTO,
            null,
            null,
            model == null ? null : Path.of(SparkFiles.get(model)),
            limit == null ? Settings.DEFAULT_MAX_CHARS : Integer.parseInt(limit),
            null);
    Pipeline pipeline = PIPELINES.computeIfAbsent(settings, Worker::open);
    pipeline.requireValid(task.options());
    return new Worker(pipeline, task);
  }

  private static Pipeline open(Settings settings) {
    LoggerFactory.getLogger(Worker.class).info("Opening Referent's models for this process");
    return Pipeline.open(settings);
  }

  /**
   * The fields that the command would write. A model that cannot load is no row's fault, and
   * throws.
   */
  JsonNode answer(Action action, Supplier<JsonNode> fields) {
    SourceDocument source;
    try {
      source = JsonDocuments.read(fields.get(), DocumentFunction.ORIGIN, 1);
    } catch (BadDocumentException e) {
      return failure(
          String.valueOf(e.getMessage())
              .replaceFirst("^" + DocumentFunction.ORIGIN + ":\\d+: ", ""));
    }
    Annotated result;
    try {
      result = action.apply(task, pipeline, source);
    } catch (ReferentException | IllegalArgumentException e) {
      pipeline.provenance(task.options());
      return failure(String.valueOf(e.getMessage()));
    }
    return JsonDocuments.parse(
        Writing.toText(out -> Format.JSONL.writer().write(result, out, dropped -> {})),
        DocumentFunction.ORIGIN);
  }

  private static JsonNode failure(String cause) {
    return JsonNodeFactory.instance.objectNode().put("error", cause);
  }
}
