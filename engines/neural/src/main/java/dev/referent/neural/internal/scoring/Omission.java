package dev.referent.neural.internal.scoring;

/**
 * A place where a subject may be left out.
 *
 * @param anaphor the unit after it, as which it is linked
 */
public record Omission(Candidate anaphor, double chance) {}
