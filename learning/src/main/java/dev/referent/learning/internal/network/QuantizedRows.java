package dev.referent.learning.internal.network;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.List;

/** A matrix stored at one byte a weight, with one scale a row. */
public final class QuantizedRows {
  private final int width;
  private final float[] scales;
  private final byte[] levels;

  public QuantizedRows(List<float[]> rows, int width) {
    this.width = width;
    scales = new float[rows.size()];
    levels = new byte[rows.size() * width];
    for (int row = 0; row < scales.length; row++) {
      float largest = Float.MIN_NORMAL;
      for (float weight : rows.get(row)) {
        largest = Math.max(largest, Math.abs(weight));
      }
      scales[row] = largest / Byte.MAX_VALUE;
      for (int i = 0; i < width; i++) {
        levels[row * width + i] = (byte) Math.round(rows.get(row)[i] / scales[row]);
      }
    }
  }

  public QuantizedRows(BinaryReader in) {
    width = in.getInt();
    scales = in.getFloats();
    levels = in.getBytes();
  }

  public int width() {
    return width;
  }

  public float[] row(int row) {
    float[] weights = new float[width];
    for (int i = 0; i < width; i++) {
      weights[i] = scales[row] * levels[row * width + i];
    }
    return weights;
  }

  public void write(BinaryWriter out) {
    out.putInt(width).putFloats(scales).putBytes(levels);
  }
}
