package dev.referent.internal;

import dev.referent.core.internal.engine.Engine;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Each has its own lock, so that loading one model does not hold up the users of another. */
final class LazyEngine {
  private final Supplier<Engine> loader;
  private @Nullable Engine engine;

  LazyEngine(Supplier<Engine> loader) {
    this.loader = loader;
  }

  synchronized Engine get() {
    if (engine == null) {
      engine = loader.get();
    }
    return engine;
  }

  synchronized void close() {
    if (engine != null) {
      engine.close();
    }
  }
}
