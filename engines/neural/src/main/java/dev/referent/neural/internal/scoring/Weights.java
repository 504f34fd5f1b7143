package dev.referent.neural.internal.scoring;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.learning.internal.network.Vectors;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The weights outside the graph, under the names and in the layout that PyTorch gives them. */
public final class Weights {
  private final Map<String, float[]> byName = new HashMap<>();

  /** An affine map, whose row i holds what input i adds to the output. */
  record Linear(float[][] rows, float[] bias) {
    float[] apply(float[] input) {
      float[] output = bias.clone();
      Vectors.addWeightedRows(output, input, rows, 0);
      return output;
    }
  }

  public Weights(BinaryReader in) {
    in.getStrings().forEach(name -> byName.put(name, in.getFloats()));
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  float[] vector(String name) {
    return Objects.requireNonNull(byName.get(name), name);
  }

  float[][] rows(String name, int width) {
    float[] values = vector(name);
    float[][] rows = new float[values.length / width][];
    Arrays.setAll(rows, row -> Arrays.copyOfRange(values, row * width, (row + 1) * width));
    return rows;
  }

  Linear linear(String name) {
    float[] values = vector(name + ".weight");
    float[] bias = vector(name + ".bias");
    float[][] rows = new float[values.length / bias.length][bias.length];
    for (int output = 0; output < bias.length; output++) {
      for (int input = 0; input < rows.length; input++) {
        rows[input][output] = values[output * rows.length + input];
      }
    }
    return new Linear(rows, bias);
  }
}
