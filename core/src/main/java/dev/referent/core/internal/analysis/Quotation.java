package dev.referent.core.internal.analysis;

/**
 * Quoted words, from the opening mark to the closing one.
 *
 * @param speaker the token that heads the phrase for whoever says them, or -1 if none is near
 */
public record Quotation(int first, int last, int speaker) {}
