package dev.referent.core;

/**
 * One change to a text.
 *
 * @param span what is replaced, in the original text
 * @param entity the {@link Entity#id()} that the change is about
 */
public record Edit(Span span, String replacement, int entity) {}
