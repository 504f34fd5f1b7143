package dev.referent.pairwise.internal.paper;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;

/** A value that is kept while there is memory for it, and otherwise worked out again. */
final class Recomputable<T> {
  private final Supplier<T> recipe;
  private SoftReference<T> kept = new SoftReference<>(null);

  Recomputable(Supplier<T> recipe) {
    this.recipe = recipe;
  }

  T get() {
    T value = kept.get();
    if (value == null) {
      value = recipe.get();
      kept = new SoftReference<>(value);
    }
    return value;
  }
}
