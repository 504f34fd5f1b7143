package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import org.jspecify.annotations.Nullable;

/** A mention as an engine holds it. */
public interface Mentioned {
  Span span();

  Phrase phrase();

  /** Whether it is surely a mention even if nothing links to it. */
  boolean standsAlone();

  /** The scheme's label for its type, where the engine knows that before it links. */
  default @Nullable String subtype() {
    return null;
  }
}
