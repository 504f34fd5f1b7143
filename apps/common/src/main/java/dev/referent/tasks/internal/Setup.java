package dev.referent.tasks.internal;

import dev.referent.Resolver;
import java.util.Map;

/** The resolver of a run, a server or an executor, and the task that its options describe. */
public record Setup(Resolver resolver, Task task) implements AutoCloseable {
  /** Takes any of the table's options. A wrong one throws {@link IllegalArgumentException}. */
  public static Setup open(Map<String, String> values) {
    Resolver.Builder builder = Resolver.builder();
    Task task = Task.DEFAULT;
    for (Map.Entry<String, String> value : values.entrySet()) {
      TaskOption<?> option = OptionTable.named(value.getKey(), OptionTable.ALL);
      if (option.onResolver() != null) {
        option.set(builder, value.getValue());
      } else {
        task = option.set(task, value.getValue());
      }
    }
    Resolver resolver = builder.build();
    try {
      resolver.check(task.options());
    } catch (RuntimeException e) {
      resolver.close();
      throw e;
    }
    return new Setup(resolver, task);
  }

  @Override
  public void close() {
    resolver.close();
  }
}
