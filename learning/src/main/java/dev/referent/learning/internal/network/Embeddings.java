package dev.referent.learning.internal.network;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A vector for each feature that was seen often enough in the first pass over the data. */
public final class Embeddings implements Layer {
  // A row is updated only when its feature occurs, so it needs longer steps than a dense layer.
  private static final float RATE_FACTOR = 2;

  private final int width;
  private final int leastCount;
  private final float dropout;
  private final KeyIndex index = new KeyIndex();
  private final List<Long> keys = new ArrayList<>();
  private final List<float[]> rows = new ArrayList<>();
  private final List<Adam> moments = new ArrayList<>();
  private final BitSet touched = new BitSet();
  private @Nullable KeyIndex sightings;

  Embeddings(int width, int leastCount, float dropout) {
    this.width = width;
    this.leastCount = leastCount;
    this.dropout = dropout;
    sightings = new KeyIndex();
  }

  Embeddings(BinaryReader in, int leastCount, float dropout, boolean open) {
    sightings = open ? new KeyIndex() : null;
    this.leastCount = leastCount;
    this.dropout = dropout;
    long[] storedKeys = in.getLongs();
    QuantizedRows stored = new QuantizedRows(in);
    width = stored.width();
    for (int row = 0; row < storedKeys.length; row++) {
      add(storedKeys[row], stored.row(row));
    }
  }

  /** The feature's vector, or zeros for a feature that has none. */
  public float[] vectorOf(long key) {
    int row = row(key);
    return row < 0 ? new float[width] : vector(row);
  }

  int width() {
    return width;
  }

  float dropout() {
    return dropout;
  }

  int row(long key) {
    return index.get(key);
  }

  int rowToLearn(long key) {
    int row = row(key);
    if (row >= 0 || sightings == null) {
      return row;
    }
    int count = Math.max(0, sightings.get(key)) + 1;
    sightings.put(key, count);
    return count < leastCount ? KeyIndex.ABSENT : add(key, new float[width]);
  }

  float[] vector(int row) {
    return rows.get(row);
  }

  void addGradient(int row, float[] gradient) {
    while (moments.size() <= row) {
      moments.add(new Adam(width));
    }
    Vectors.addScaled(moments.get(row).gradient, 1, gradient);
    touched.set(row);
  }

  void closeVocabulary() {
    sightings = null;
  }

  @Override
  public void update(float rate) {
    touched.stream().forEach(row -> moments.get(row).update(rows.get(row), RATE_FACTOR * rate, 0));
    touched.clear();
  }

  @Override
  public void write(BinaryWriter out) {
    out.putLongs(keys.stream().mapToLong(Long::longValue).toArray());
    new QuantizedRows(rows, width).write(out);
  }

  private int add(long key, float[] vector) {
    index.put(key, rows.size());
    keys.add(key);
    rows.add(vector);
    return rows.size() - 1;
  }
}
