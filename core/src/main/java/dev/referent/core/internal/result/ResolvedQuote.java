package dev.referent.core.internal.result;

import dev.referent.core.Quote;
import dev.referent.core.Span;
import java.util.OptionalInt;

/** The one implementation of {@link Quote}. */
public record ResolvedQuote(
    Span span, OptionalInt speaker, OptionalInt addressee, double probability) implements Quote {}
