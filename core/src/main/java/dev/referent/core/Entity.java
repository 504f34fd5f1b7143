package dev.referent.core;

import java.util.List;
import java.util.Optional;

/** The mentions that refer to one thing. Immutable, and not for users to implement. */
public interface Entity {
  /** The entity's position in {@link Resolution#entities()}. */
  int id();

  /** The id of the {@link KnownEntity} that this is, if it is one. */
  Optional<String> knownId();

  /**
   * The known entity's or speaker's name, else the fullest name, else the best description, else a
   * pronoun.
   */
  String name();

  /** The entity's other names, in order of appearance. A title such as "the CTO" is none. */
  List<String> aliases();

  EntityType type();

  /** The annotation scheme's own label for the type, where it has one. */
  Optional<String> subtype();

  Gender gender();

  GrammaticalNumber number();

  /** For a group whose members the text names apart, their ids; otherwise empty. */
  List<Integer> members();

  /** In reading order. */
  List<Mention> mentions();
}
