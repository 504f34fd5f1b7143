package dev.referent.core;

/**
 * One change to a text.
 *
 * @param span what is replaced, in the original text
 * @param entity the {@link Entity#id()} that the change is about
 * @param confidence how surely the replaced words mean that entity, from 0 to 1; {@link
 *     RewriteOptions#confidence()} is the least
 */
public record Edit(Span span, String replacement, int entity, double confidence) {
  /** An edit that is certain. */
  public Edit(Span span, String replacement, int entity) {
    this(span, replacement, entity, 1);
  }
}
