package dev.referent.core.internal.analysis;

/**
 * Quoted words, from the opening mark to the closing one.
 *
 * @param speaker the token that heads the phrase for whoever says them, or -1 if that is unknown
 * @param utterance a number shared by the parts of one speech, which rises by one with each reply
 */
public record Quotation(int first, int last, int speaker, int utterance) {}
