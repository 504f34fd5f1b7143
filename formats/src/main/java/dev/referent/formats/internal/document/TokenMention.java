package dev.referent.formats.internal.document;

import org.jspecify.annotations.Nullable;

/**
 * A mention as brackets will mark it, by token numbers with the last included.
 *
 * @param entity counted from 0 in the document
 * @param head -1 if unknown
 */
public record TokenMention(int entity, @Nullable String type, int first, int last, int head) {
  public boolean isOneToken() {
    return first == last;
  }
}
