package dev.referent.neural.internal.decoding;

import dev.referent.neural.internal.scoring.Candidate;

/**
 * A candidate that has been decided on.
 *
 * @param index its place among the linked mentions, or -1 if it is crossed
 * @param entity is the same object for all mentions of an entity
 */
record Placed(Candidate candidate, int index, Profile entity) {}
