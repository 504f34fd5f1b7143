package dev.referent.learning.internal.network;

import dev.referent.core.internal.model.BinaryWriter;

/** Weights that are learned and stored. */
interface Layer {
  /** Applies the gradients gathered since the last update, and forgets them. */
  void update(float rate);

  void write(BinaryWriter out);
}
