package dev.referent.core.internal.analysis;

import dev.referent.core.Span;

/** A heading's words in the prose. Level 1 is the highest. */
public record Heading(Span span, int level) {}
