package dev.referent.core;

import java.util.List;

/** A text with pronouns replaced by names. Immutable, and not for users to implement. */
public interface Rewrite {
  /**
   * The entities that the edits name. They are those of the rewritten resolution, and after them
   * any candidate of {@link #unresolved()} that it left out for having only one mention.
   */
  Resolution resolution();

  String text();

  /** In reading order; they never overlap. */
  List<Edit> edits();

  /** Each of {@link RewriteOptions#chunks()} with its own edits, so chunks may overlap. */
  List<String> chunks();

  /** For each chunk, the ids of the entities that it mentions, in order of first mention there. */
  List<List<Integer>> chunkEntities();

  /** The pronouns that were left alone for doubt, in reading order. */
  List<Unresolved> unresolved();

  /** Each of {@link Document#messages()}, with its content rewritten. */
  List<Message> messages();

  /**
   * Where a position of {@link #text()} lies in the original. One inside a replacement gives the
   * start of what was replaced.
   *
   * @throws IndexOutOfBoundsException if the position is outside the new text
   */
  int originalOffset(int offset);
}
