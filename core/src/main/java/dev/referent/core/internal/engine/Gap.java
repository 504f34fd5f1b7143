package dev.referent.core.internal.engine;

import dev.referent.core.Span;

/** The offset where a subject is left out, and a mention of what is meant. */
public record Gap(int at, Span antecedent, double probability) {}
