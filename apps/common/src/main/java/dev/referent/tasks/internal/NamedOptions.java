package dev.referent.tasks.internal;

import dev.referent.core.EntityType;
import dev.referent.core.RewriteStyle;
import dev.referent.formats.internal.document.Printable;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets a task's options from text, under the names of the command's flags. None names a file. */
public final class NamedOptions {
  private static final Map<String, BiFunction<Task, String, Task>> SETTERS = new TreeMap<>();

  static {
    SETTERS.put("lang", (task, value) -> task.with(task.options().withLanguage(value)));
    SETTERS.put("engine", (task, value) -> task.with(task.options().withEngine(value)));
    SETTERS.put("scheme", (task, value) -> task.with(task.options().withScheme(value)));
    SETTERS.put(
        "singletons", (task, value) -> task.with(task.options().withSingletons(truth(value))));
    SETTERS.put(
        "threshold",
        (task, value) -> task.with(task.options().withThreshold(Double.parseDouble(value))));
    SETTERS.put(
        "radius", (task, value) -> task.with(task.options().withRadius(Double.parseDouble(value))));
    SETTERS.put(
        "style",
        (task, value) ->
            task.with(task.rewriting().withStyle(choice(RewriteStyle.values(), value))));
    SETTERS.put(
        "descriptions",
        (task, value) -> task.with(task.rewriting().withDescriptions(truth(value))));
    SETTERS.put(
        "speakers", (task, value) -> task.with(task.rewriting().withSpeakers(truth(value))));
    SETTERS.put(
        "confidence",
        (task, value) -> task.with(task.rewriting().withConfidence(Double.parseDouble(value))));
    SETTERS.put(
        "type",
        (task, value) ->
            task.with(
                new EntityFilter(
                    Stream.of(value.split(",", -1))
                        .map(each -> choice(EntityType.values(), each))
                        .toList(),
                    task.filter().leastMentions())));
    SETTERS.put(
        "min_mentions",
        (task, value) ->
            task.with(new EntityFilter(task.filter().types(), Integer.parseInt(value))));
    SETTERS.put("given_clusters", (task, value) -> task.withGivenClusters(truth(value)));
    SETTERS.put(
        "given_mentions",
        (task, value) ->
            new Task(
                task.options(),
                task.rewriting(),
                task.filter(),
                truth(value),
                task.givenClusters(),
                task.ignoreSpeakers()));
    SETTERS.put(
        "ignore_speakers",
        (task, value) ->
            new Task(
                task.options(),
                task.rewriting(),
                task.filter(),
                task.givenMentions(),
                task.givenClusters(),
                truth(value)));
  }

  private NamedOptions() {}

  public static Set<String> names() {
    return SETTERS.keySet();
  }

  /** Throws {@link IllegalArgumentException}, naming the option. */
  public static Task apply(Task task, Map<String, String> values) {
    Task changed = task;
    for (Map.Entry<String, String> option : values.entrySet()) {
      BiFunction<Task, String, Task> setter = SETTERS.get(option.getKey().replace('-', '_'));
      if (setter == null) {
        throw new IllegalArgumentException(
            "unknown option "
                + Printable.quote(option.getKey())
                + "; valid options: "
                + String.join(", ", names()));
      }
      try {
        changed = setter.apply(changed, option.getValue());
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "the option "
                + option.getKey()
                + " cannot be "
                + Printable.quote(option.getValue())
                + ": "
                + (e instanceof NumberFormatException ? "it takes a number" : e.getMessage()),
            e);
      }
    }
    return changed;
  }

  private static boolean truth(String value) {
    if (!value.matches("(?i)true|false|")) {
      throw new IllegalArgumentException("it takes true or false");
    }
    return !value.equalsIgnoreCase("false");
  }

  private static <E extends Enum<E>> E choice(E[] values, String name) {
    return Stream.of(values)
        .filter(value -> value.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "valid values: "
                        + Stream.of(values)
                            .map(Printable::lower)
                            .collect(Collectors.joining(", "))));
  }
}
