package dev.referent.core;

import java.util.List;

/** One row of a collection's table of entities. Immutable, and not for users to implement. */
public interface LinkedEntity {
  /** The same for the same collection in any order, and kept when a table is extended. */
  String id();

  /** The fullest of its names. */
  String name();

  /** Its other names, the most used first. */
  List<String> aliases();

  EntityType type();

  /** In the order of their keys. */
  List<Appearance> documents();

  /** Telling words from around its mentions, by which later documents tell it from namesakes. */
  List<String> context();

  /** For {@code Options.withKnownEntities}, so that every document calls it by one name. */
  default KnownEntity asKnown() {
    return new KnownEntity(id(), name(), aliases());
  }

  /** The entity as one document has it. */
  interface Appearance {
    String docKey();

    /** Of all its mentions there, pronouns included. */
    List<Span> spans();

    /** The chance that the joins which brought it here are right; 1 where it needed none. */
    double confidence();
  }
}
