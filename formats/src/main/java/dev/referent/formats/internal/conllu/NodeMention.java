package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Line;
import java.util.List;

/**
 * A mention as its brackets mark it.
 *
 * @param head counted from 1 over {@code nodes}, or 0 where the bracket has none
 * @param nodes its words and empty nodes, numbered together across the document
 */
record NodeMention(String entity, String type, int head, List<Integer> nodes, Line line) {}
