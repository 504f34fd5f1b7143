package dev.referent.decoder.internal;

import java.util.List;

/**
 * What an engine takes a plural to be made of.
 *
 * @param members the position of a mention of each
 */
public record Membership(List<Integer> members, double probability) {}
