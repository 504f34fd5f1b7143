package dev.referent.core.internal.result;

import dev.referent.core.DroppedSubject;

/** The one implementation of {@link DroppedSubject}. */
public record ResolvedSubject(int at, int entity, double probability) implements DroppedSubject {}
