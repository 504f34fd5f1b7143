package dev.referent.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.Resolver;
import dev.referent.core.ReferentException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import dev.referent.tasks.internal.TaskOption;
import dev.referent.tasks.internal.ValueType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.SparkFiles;
import org.slf4j.LoggerFactory;

/** A task, with the resolver that all of an executor's threads, tasks and jobs share. */
record Worker(Resolver resolver, Task task) {
  private static final Map<Map<String, String>, Setup> SETUPS = new ConcurrentHashMap<>();

  /** Throws {@link IllegalArgumentException} for a wrong option. */
  static Worker of(Map<String, String> options) {
    Map<String, String> fixed = new HashMap<>();
    Map<String, String> own = new HashMap<>();
    options.forEach(
        (name, value) -> {
          TaskOption<?> option = OptionTable.named(name, OptionTable.ALL);
          (option.isPerRequest() ? own : fixed)
              .put(
                  option.name(),
                  option.type().kind() == ValueType.Kind.FILE ? located(value) : value);
        });
    Setup setup = SETUPS.computeIfAbsent(fixed, Worker::open);
    // Spark gives a task one core, however many the machine has.
    Task task = setup.task().onThreads(1).with(own);
    setup.resolver().check(task.options());
    return new Worker(setup.resolver(), task);
  }

  /** A file that was sent with --files, unless the path is absolute. */
  static String located(String file) {
    return Path.of(SparkFiles.getRootDirectory()).resolve(file).toString();
  }

  private static Setup open(Map<String, String> fixed) {
    LoggerFactory.getLogger(Worker.class).info("Opening Referent's models for this process");
    return Setup.open(fixed);
  }

  /**
   * The fields that the command would write. A model that cannot load is no row's fault, and
   * throws.
   */
  JsonNode answer(Action action, Supplier<JsonNode> fields) {
    SourceDocument source;
    try {
      source = JsonDocuments.read(fields.get(), JsonRows.ORIGIN, 1);
    } catch (BadDocumentException | IllegalArgumentException e) {
      return failure(
          String.valueOf(e.getMessage()).replaceFirst("^" + JsonRows.ORIGIN + ":\\d+: ", ""));
    }
    Annotated result;
    try {
      result = action.apply(task, resolver, source);
    } catch (ReferentException | IllegalArgumentException e) {
      resolver.preload(task.options());
      return failure(OptionTable.describe(e, option -> "the option " + option.name()));
    }
    return JsonDocuments.parse(
        Writing.toText(out -> Format.JSONL.writer().write(result, out, dropped -> {})),
        JsonRows.ORIGIN);
  }

  private static JsonNode failure(String cause) {
    return JsonNodeFactory.instance.objectNode().put("error", cause);
  }
}
