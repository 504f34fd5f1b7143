package dev.referent.learning.internal.network;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** An affine map. Row i holds what input i adds to the output; the last row is the bias. */
public final class Dense implements Layer {
  private static final float WEIGHT_DECAY = 0.02f;
  private static final int EXAMPLES_PER_FLUSH = 48;
  // Rows this short cost more to set out on than to add up.
  private static final int MOST_OUTPUTS_BY_COLUMN = 8;

  private final float[][] rows;
  private Adam[] moments = new Adam[0];
  private volatile float @Nullable [][] columns;
  private final List<float[]> pendingInputs = new ArrayList<>();
  private final List<float[]> pendingGradients = new ArrayList<>();

  Dense(int inputs, int outputs, SplittableRandom random) {
    rows = new float[inputs + 1][outputs];
    double limit = Math.sqrt(6.0 / (inputs + outputs));
    for (int row = 0; row < inputs; row++) {
      for (int i = 0; i < outputs; i++) {
        rows[row][i] = (float) ((2 * random.nextDouble() - 1) * limit);
      }
    }
  }

  Dense(BinaryReader in) {
    rows = new float[in.getInt()][];
    Arrays.setAll(rows, row -> in.getFloats());
  }

  int outputs() {
    return rows[0].length;
  }

  float[] forward(Node... inputs) {
    float[] output = rows[rows.length - 1].clone();
    if (output.length <= MOST_OUTPUTS_BY_COLUMN
        && inputs.length == 1
        && inputs[0].value().length == rows.length - 1) {
      float[][] byColumn = columns();
      for (int i = 0; i < output.length; i++) {
        output[i] += Vectors.dot(inputs[0].value(), byColumn[i]);
      }
      return output;
    }
    int row = 0;
    for (Node input : inputs) {
      Vectors.addWeightedRows(output, input.value(), rows, row);
      row += input.value().length;
    }
    if (row != rows.length - 1) {
      throw new IllegalArgumentException(row + " inputs for a layer of " + (rows.length - 1));
    }
    return output;
  }

  void backward(Node[] inputs, float[] gradient) {
    float[] joined = new float[rows.length];
    float[] inputGradient = null;
    int row = 0;
    for (Node input : inputs) {
      int width = input.value().length;
      System.arraycopy(input.value(), 0, joined, row, width);
      if (!input.isConstant()) {
        if (inputGradient == null) {
          inputGradient = new float[rows.length - 1];
          Vectors.addWeightedRows(inputGradient, gradient, columns(), 0);
        }
        Vectors.addScaled(input.gradient(), 1, Arrays.copyOfRange(inputGradient, row, row + width));
      }
      row += width;
    }
    joined[row] = 1;
    pendingInputs.add(joined);
    pendingGradients.add(gradient);
    if (pendingInputs.size() == EXAMPLES_PER_FLUSH) {
      flush();
    }
  }

  @Override
  public void update(float rate) {
    flush();
    for (int row = 0; row < moments.length; row++) {
      moments[row].update(rows[row], rate, WEIGHT_DECAY);
    }
    columns = null;
  }

  @Override
  public void write(BinaryWriter out) {
    out.putInt(rows.length);
    for (float[] row : rows) {
      out.putFloats(row);
    }
  }

  /** Adds the outer products of many examples at once, so that each row is loaded only once. */
  private void flush() {
    if (moments.length == 0) {
      moments = new Adam[rows.length];
      Arrays.setAll(moments, row -> new Adam(rows[0].length));
    }
    float[][] inputs = pendingInputs.toArray(float[][]::new);
    float[][] gradients = pendingGradients.toArray(float[][]::new);
    float[] weights = new float[inputs.length];
    for (int row = 0; row < rows.length; row++) {
      for (int example = 0; example < inputs.length; example++) {
        weights[example] = inputs[example][row];
      }
      Vectors.addWeightedRows(moments[row].gradient, weights, gradients, 0);
    }
    pendingInputs.clear();
    pendingGradients.clear();
  }

  private float[][] columns() {
    float[][] transposed = columns;
    if (transposed == null) {
      transposed = new float[rows[0].length][rows.length - 1];
      for (int row = 0; row < rows.length - 1; row++) {
        for (int i = 0; i < transposed.length; i++) {
          transposed[i][row] = rows[row][i];
        }
      }
      columns = transposed;
    }
    return transposed;
  }
}
