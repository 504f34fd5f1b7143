package dev.referent.core.internal.analysis;

import dev.referent.core.Span;

/**
 * The least stretch of text that an encoder's mention may start or end with: an English token, or a
 * Chinese character.
 *
 * @param token the token that it is, or is part of
 */
public record Unit(Span span, String form, int token) {}
