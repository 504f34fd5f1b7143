package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;

/** A mention as an engine holds it. */
public interface Mentioned {
  Span span();

  Phrase phrase();

  /** Whether it is surely a mention even if nothing links to it. */
  boolean standsAlone();
}
