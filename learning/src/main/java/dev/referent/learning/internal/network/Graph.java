package dev.referent.learning.internal.network;

import dev.referent.learning.internal.Features;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One forward pass. A recording graph can run the pass backwards; a node that no loss reaches costs
 * nothing then, which is what makes many easy negatives cheap.
 */
public final class Graph {
  /** Records nothing and drops nothing, so all threads share it. */
  public static final Graph PREDICTING = new Graph(null, null, false);

  private final @Nullable List<Runnable> tape;
  private final @Nullable SplittableRandom noise;
  private final boolean learning;

  private Graph(@Nullable List<Runnable> tape, @Nullable SplittableRandom noise, boolean learning) {
    this.tape = tape;
    this.noise = noise;
    this.learning = learning;
  }

  public static Graph training(SplittableRandom random) {
    return new Graph(new ArrayList<>(), random, true);
  }

  /** Predicts with dropout on, to get the errors on seen text that unseen text would cause. */
  public static Graph noisy(SplittableRandom random) {
    return new Graph(null, random, false);
  }

  /** Pushes the gradients that the losses added back to the parameters. */
  public void backward() {
    List<Runnable> steps = Objects.requireNonNull(tape, "not a training graph");
    for (int i = steps.size() - 1; i >= 0; i--) {
      steps.get(i).run();
    }
    steps.clear();
  }

  /** The layer applied to the inputs laid end to end. */
  public Node apply(Dense layer, Node... inputs) {
    return node(layer.forward(inputs), gradient -> layer.backward(inputs, gradient));
  }

  /** The sum of the nodes and of the features' rows. */
  public Node sum(Embeddings table, Features features, Node... nodes) {
    float[][] rows = new float[features.size() + nodes.length][];
    int[] used = new int[learning ? features.size() : 0];
    int count = 0;
    for (int i = 0; i < features.size(); i++) {
      int row = learning ? table.rowToLearn(features.key(i)) : table.row(features.key(i));
      if (row >= 0 && !drops(table.dropout())) {
        if (learning) {
          used[count] = row;
        }
        rows[count++] = table.vector(row);
      }
    }
    int known = count;
    for (Node node : nodes) {
      rows[count++] = node.value();
    }
    float[] sum = new float[table.width()];
    Vectors.addRows(sum, rows, count);
    return node(
        sum,
        gradient -> {
          for (int i = 0; i < known; i++) {
            table.addGradient(used[i], gradient);
          }
          for (Node node : nodes) {
            Vectors.addScaled(node.gradient(), 1, gradient);
          }
        });
  }

  public Node add(Node a, Node b) {
    float[] sum = a.value().clone();
    Vectors.addScaled(sum, 1, b.value());
    return node(
        sum,
        gradient -> {
          Vectors.addScaled(a.gradient(), 1, gradient);
          Vectors.addScaled(b.gradient(), 1, gradient);
        });
  }

  public Node product(Node a, Node b) {
    float[] product = new float[a.value().length];
    Vectors.addProduct(product, a.value(), b.value());
    return node(
        product,
        gradient -> {
          Vectors.addProduct(a.gradient(), gradient, b.value());
          Vectors.addProduct(b.gradient(), gradient, a.value());
        });
  }

  /** The dot product of {@code from} with each of {@code others}. */
  public Node dots(Node from, List<Node> others) {
    float[] dots = new float[others.size()];
    for (int i = 0; i < dots.length; i++) {
      dots[i] = Vectors.dot(from.value(), others.get(i).value());
    }
    return node(
        dots,
        gradient -> {
          for (int i = 0; i < gradient.length; i++) {
            if (gradient[i] != 0) {
              Vectors.addScaled(from.gradient(), gradient[i], others.get(i).value());
              Vectors.addScaled(others.get(i).gradient(), gradient[i], from.value());
            }
          }
        });
  }

  public Node relu(Node input) {
    float[] output = input.value().clone();
    Vectors.rectify(output);
    return node(
        output,
        gradient -> {
          float[] into = input.gradient();
          for (int i = 0; i < into.length; i++) {
            into[i] += gradient[i] * Math.signum(output[i]);
          }
        });
  }

  /** A part of a node. One wide layer cut into parts is faster than several narrow ones. */
  public Node slice(Node whole, int start, int length) {
    return node(
        Arrays.copyOfRange(whole.value(), start, start + length),
        gradient -> {
          float[] into = whole.gradient();
          for (int i = 0; i < length; i++) {
            into[start + i] += gradient[i];
          }
        });
  }

  public Node concatenate(Node first, Node second) {
    int split = first.value().length;
    float[] both = Arrays.copyOf(first.value(), split + second.value().length);
    System.arraycopy(second.value(), 0, both, split, second.value().length);
    return node(
        both,
        gradient -> {
          Vectors.addScaled(first.gradient(), 1, gradient);
          Vectors.addScaled(second.gradient(), 1, Arrays.copyOfRange(gradient, split, both.length));
        });
  }

  public Node dropout(Node input, float rate) {
    if (noise == null) {
      return input;
    }
    float[] mask = new float[input.value().length];
    float[] choices = {1 / (1 - rate), 0};
    int cut = (int) (rate * 256);
    long bits = 0;
    for (int i = 0; i < mask.length; i++) {
      bits = i % Long.BYTES == 0 ? noise.nextLong() : bits >>> Byte.SIZE;
      mask[i] = choices[((int) (bits & 255) - cut) >>> 31];
    }
    float[] output = new float[mask.length];
    Vectors.addProduct(output, input.value(), mask);
    return input.isConstant()
        ? Node.constant(output)
        : node(output, gradient -> Vectors.addProduct(input.gradient(), gradient, mask));
  }

  /** True with the given chance while there is noise, and never otherwise. */
  public boolean drops(float rate) {
    return noise != null && rate > 0 && noise.nextDouble() < rate;
  }

  /** A node computed elsewhere; {@code backward} passes its gradient on to its inputs. */
  public Node node(float[] value, Consumer<float[]> backward) {
    Node node = new Node(value, false);
    if (tape != null) {
      tape.add(
          () -> {
            if (node.hasGradient()) {
              backward.accept(node.gradient());
            }
          });
    }
    return node;
  }
}
