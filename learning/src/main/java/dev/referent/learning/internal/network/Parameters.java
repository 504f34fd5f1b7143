package dev.referent.learning.internal.network;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The layers of one network. A network asks for its layers in a fixed order and gets fresh or
 * stored ones, so one constructor serves both training and loading.
 */
public final class Parameters {
  private final List<Layer> layers = new ArrayList<>();
  private final SplittableRandom random;
  private final @Nullable BinaryReader stored;

  private boolean toTrain;

  private Parameters(SplittableRandom random, @Nullable BinaryReader stored) {
    this.random = random;
    this.stored = stored;
  }

  public static Parameters fresh(SplittableRandom random) {
    return new Parameters(random, null);
  }

  public static Parameters stored(BinaryReader in) {
    return new Parameters(new SplittableRandom(0), in);
  }

  /** Parameters that start from these, and can take in new features. */
  public Parameters copyToTrain(SplittableRandom source) {
    BinaryWriter out = new BinaryWriter();
    write(out);
    Parameters copy = new Parameters(source, new BinaryReader(out.toBytes()));
    copy.toTrain = true;
    return copy;
  }

  /** In a copy to train, a layer that must change its size starts afresh. */
  public Dense dense(int inputs, int outputs) {
    Dense known = stored == null ? null : new Dense(stored);
    return keep(
        known == null || (toTrain && known.outputs() != outputs)
            ? new Dense(inputs, outputs, random)
            : known);
  }

  /**
   * A table in which a feature gets a row once it has been seen {@code leastCount} times, and is
   * left out with chance {@code dropout} in training.
   */
  public Embeddings embeddings(int width, int leastCount, float dropout) {
    return keep(
        stored == null
            ? new Embeddings(width, leastCount, dropout)
            : new Embeddings(stored, leastCount, dropout, toTrain));
  }

  public void update(float rate) {
    layers.forEach(layer -> layer.update(rate));
  }

  /** Ends the counting of features. Call it after the first pass, lest every feature qualify. */
  public void closeVocabularies() {
    for (Layer layer : layers) {
      if (layer instanceof Embeddings table) {
        table.closeVocabulary();
      }
    }
  }

  public void write(BinaryWriter out) {
    layers.forEach(layer -> layer.write(out));
  }

  private <T extends Layer> T keep(T layer) {
    layers.add(layer);
    return layer;
  }
}
