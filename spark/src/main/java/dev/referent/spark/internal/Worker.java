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
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.SparkFiles;
import org.slf4j.LoggerFactory;

/** A task, with the resolver that all of an executor's threads, tasks and jobs share. */
record Worker(Resolver resolver, Task task) {
  private static final String MODEL = "model";
  private static final String MAX_CHARS = "max_chars";
  private static final Map<Map<String, String>, Resolver> RESOLVERS = new ConcurrentHashMap<>();

  /** Throws {@link IllegalArgumentException} for a wrong option. */
  static Worker of(Map<String, String> options) {
    Map<String, String> named = new HashMap<>();
    options.forEach((name, value) -> named.put(name.replace('-', '_'), value));
    Map<String, String> fixed = new HashMap<>(named);
    fixed.keySet().retainAll(Set.of(MODEL, MAX_CHARS));
    named.keySet().removeAll(fixed.keySet());
    fixed.computeIfPresent(
        MODEL, (name, file) -> Path.of(SparkFiles.getRootDirectory()).resolve(file).toString());
    Task task = Task.DEFAULT.with(named);
    Resolver resolver = RESOLVERS.computeIfAbsent(fixed, Worker::open);
    resolver.check(task.options());
    return new Worker(resolver, task);
  }

  private static Resolver open(Map<String, String> fixed) {
    LoggerFactory.getLogger(Worker.class).info("Opening Referent's models for this process");
    return Setup.open(fixed).resolver();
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
          String.valueOf(e.getMessage())
              .replaceFirst("^" + JsonRows.ORIGIN + ":\\d+: ", ""));
    }
    Annotated result;
    try {
      result = action.apply(task, resolver, source);
    } catch (ReferentException | IllegalArgumentException e) {
      resolver.preload(task.options());
      return failure(String.valueOf(e.getMessage()));
    }
    return JsonDocuments.parse(
        Writing.toText(out -> Format.JSONL.writer().write(result, out, dropped -> {})),
        JsonRows.ORIGIN);
  }

  private static JsonNode failure(String cause) {
    return JsonNodeFactory.instance.objectNode().put("error", cause);
  }
}
