package dev.referent.decoder.internal;

/** An antecedent that an engine puts forward, and the entity that it belongs to. */
public interface Offer<M extends Mentioned> {
  M antecedent();

  /** The antecedent's number among the mentions that were placed. */
  int position();

  EntityState<M> entity();
}
