package dev.referent.tasks.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Setting;
import dev.referent.formats.internal.document.Printable;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A row of the {@link OptionTable}.
 *
 * @param name as HTTP, JSON and Spark spell it
 * @param setting the library's name for it, if the library's errors can point to it
 * @param onResolver how it is set for a whole run; where there is none, {@code onTask} does that
 *     too
 * @param onTask how it is set for some documents
 */
public record TaskOption<T>(
    String name,
    Group group,
    ValueType<T> type,
    String description,
    @Nullable Setting setting,
    @Nullable BiConsumer<Resolver.Builder, T> onResolver,
    @Nullable BiFunction<Task, T, Task> onTask) {

  /** Decides which commands take an option. */
  public enum Group {
    /** Part of how input is read, so each command has its own flag and default. */
    INPUT,
    MODEL,
    ENTITIES,
    REWRITING,
    /** For measuring the resolver, and so in no request. */
    EVALUATION
  }

  static <T> TaskOption<T> of(String name, Group group, ValueType<T> type, String description) {
    return new TaskOption<>(name, group, type, description, null, null, null);
  }

  TaskOption<T> is(Setting own) {
    return new TaskOption<>(name, group, type, description, own, onResolver, onTask);
  }

  TaskOption<T> resolver(BiConsumer<Resolver.Builder, T> set) {
    return new TaskOption<>(name, group, type, description, setting, set, onTask);
  }

  TaskOption<T> task(BiFunction<Task, T, Task> set) {
    return new TaskOption<>(name, group, type, description, setting, onResolver, set);
  }

  TaskOption<T> options(BiFunction<Options, T, Options> set) {
    return task((task, value) -> task.with(set.apply(task.options(), value)));
  }

  TaskOption<T> rewriting(BiFunction<RewriteOptions, T, RewriteOptions> set) {
    return task((task, value) -> task.with(set.apply(task.rewriting(), value)));
  }

  public String flag() {
    return "--" + name.replace('_', '-');
  }

  /** Whether a request may set it. None can name a file. */
  public boolean isPerRequest() {
    return onTask != null && type.kind() != ValueType.Kind.FILE && group != Group.EVALUATION;
  }

  /** In JSON Schema, with its keys in a fixed order. */
  public Map<String, Object> schema() {
    Map<String, Object> schema = new TreeMap<>(type.schema());
    schema.put("description", description);
    return schema;
  }

  Task set(Task task, String value) {
    return Objects.requireNonNull(onTask).apply(task, parse(value));
  }

  void set(Resolver.Builder builder, String value) {
    Objects.requireNonNull(onResolver).accept(builder, parse(value));
  }

  private T parse(String value) {
    try {
      return type.parser().apply(value);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the option " + name + " cannot be " + Printable.quote(value) + ": " + e.getMessage(), e);
    }
  }
}
