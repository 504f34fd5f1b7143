package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import org.jspecify.annotations.Nullable;

/** Supplies the heads that a file does not mark. */
@FunctionalInterface
public interface HeadFinder {
  HeadFinder NONE = mention -> null;

  /** The head, in the mention's own unit, or null where there is no telling. */
  @Nullable Span headOf(Span mention);
}
