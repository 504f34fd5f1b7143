package dev.referent.core;

/**
 * A subject that the text leaves out, as Chinese may. Immutable, and not for users to implement.
 */
public interface DroppedSubject {
  /** The offset at which it would stand. */
  int at();

  /** The {@link Entity#id()} of what is meant. */
  int entity();

  /** The chance that a subject is left out here, and that it is this entity. */
  double probability();
}
