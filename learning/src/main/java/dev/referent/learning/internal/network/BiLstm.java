package dev.referent.learning.internal.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A bidirectional LSTM layer whose input gate is one minus its forget gate, which saves a quarter
 * of the work (Greff and others 2017).
 */
public final class BiLstm {
  private static final float SATURATION = 3;

  /**
   * An input's share of the gates in each direction, which needs no neighbours and so can be
   * cached.
   */
  public record Input(Node rightwards, Node leftwards) {}

  private final int width;
  private final Dense fromInput;
  private final Dense rightwards;
  private final Dense leftwards;

  /** Each output is {@code 2 * width} wide, with values between -1 and 1. */
  public BiLstm(Parameters parameters, int inputs, int width) {
    this.width = width;
    fromInput = parameters.dense(inputs, 6 * width);
    rightwards = parameters.dense(width, 3 * width);
    leftwards = parameters.dense(width, 3 * width);
  }

  public Input prepare(Graph graph, Node input) {
    Node both = graph.apply(fromInput, input);
    return new Input(graph.slice(both, 0, 3 * width), graph.slice(both, 3 * width, 3 * width));
  }

  public List<Node> apply(Graph graph, List<Node> inputs) {
    return run(graph, inputs.stream().map(input -> prepare(graph, input)).toList());
  }

  public List<Node> run(Graph graph, List<Input> inputs) {
    Node[] fromLeft = sweep(graph, inputs, true);
    Node[] fromRight = sweep(graph, inputs, false);
    List<Node> outputs = new ArrayList<>(inputs.size());
    for (int i = 0; i < inputs.size(); i++) {
      outputs.add(graph.concatenate(fromLeft[i], fromRight[i]));
    }
    return outputs;
  }

  private Node[] sweep(Graph graph, List<Input> inputs, boolean fromLeft) {
    Node[] outputs = new Node[inputs.size()];
    Node output = Node.constant(new float[width]);
    Node memory = Node.constant(new float[width]);
    for (int step = 0; step < outputs.length; step++) {
      int i = fromLeft ? step : outputs.length - 1 - step;
      Node own = fromLeft ? inputs.get(i).rightwards : inputs.get(i).leftwards;
      Node gates =
          squash(graph, graph.add(own, graph.apply(fromLeft ? rightwards : leftwards, output)));
      memory = remember(graph, gates, memory);
      output = reveal(graph, gates, memory);
      outputs[i] = output;
    }
    return outputs;
  }

  /** A rational stand-in for tanh, which unlike Math.tanh compiles to SIMD code. */
  private static Node squash(Graph graph, Node input) {
    float[] clamped = input.value().clone();
    for (int i = 0; i < clamped.length; i++) {
      clamped[i] = 0.5f * (Math.abs(clamped[i] + SATURATION) - Math.abs(clamped[i] - SATURATION));
    }
    float[] output = new float[clamped.length];
    for (int i = 0; i < output.length; i++) {
      float square = clamped[i] * clamped[i];
      output[i] = clamped[i] * (27 + square) / (27 + 9 * square);
    }
    return graph.node(
        output,
        gradient -> {
          float[] into = input.gradient();
          for (int i = 0; i < into.length; i++) {
            float square = clamped[i] * clamped[i];
            float root = (9 - square) / (9 + 3 * square);
            into[i] += gradient[i] * root * root;
          }
        });
  }

  private Node remember(Graph graph, Node gates, Node previous) {
    float[] gate = gates.value();
    float[] old = previous.value();
    float[] memory = Arrays.copyOfRange(gate, width, 2 * width);
    for (int i = 0; i < memory.length; i++) {
      memory[i] = gate[i] + opening(memory[i]) * (old[i] - gate[i]);
    }
    return graph.node(
        memory,
        gradient -> {
          float[] intoGates = gates.gradient();
          float[] intoPrevious = previous.gradient();
          for (int i = 0; i < width; i++) {
            float kept = opening(gate[width + i]);
            intoGates[i] += gradient[i] * (1 - kept);
            intoGates[width + i] += gradient[i] * 0.5f * (old[i] - gate[i]);
            intoPrevious[i] += gradient[i] * kept;
          }
        });
  }

  /** The memory is a blend of values within -1 and 1, so it needs no second squashing. */
  private Node reveal(Graph graph, Node gates, Node memory) {
    float[] gate = gates.value();
    float[] held = memory.value();
    float[] output = Arrays.copyOfRange(gate, 2 * width, 3 * width);
    for (int i = 0; i < output.length; i++) {
      output[i] = opening(output[i]) * held[i];
    }
    return graph.node(
        output,
        gradient -> {
          float[] intoGates = gates.gradient();
          float[] intoMemory = memory.gradient();
          for (int i = 0; i < width; i++) {
            intoGates[2 * width + i] += gradient[i] * 0.5f * held[i];
            intoMemory[i] += gradient[i] * opening(gate[2 * width + i]);
          }
        });
  }

  private static float opening(float squashed) {
    return 0.5f + 0.5f * squashed;
  }
}
