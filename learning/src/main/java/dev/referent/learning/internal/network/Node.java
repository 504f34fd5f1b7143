package dev.referent.learning.internal.network;

import dev.referent.learning.internal.Softmax;
import org.jspecify.annotations.Nullable;

/** A vector in a {@link Graph}, and the gradient of the loss with respect to it. */
public final class Node {
  private final float[] value;
  private final boolean constant;
  private float @Nullable [] gradient;

  Node(float[] value, boolean constant) {
    this.value = value;
    this.constant = constant;
  }

  /** An input that no gradient flows into. */
  public static Node constant(float[] value) {
    return new Node(value, true);
  }

  public float[] value() {
    return value;
  }

  /** Where a loss, or a later node, adds its share. */
  public float[] gradient() {
    if (gradient == null) {
      gradient = new float[value.length];
    }
    return gradient;
  }

  /** Makes this node the scores of a choice whose right answer is {@code label}. */
  public void addCrossEntropy(int label) {
    Vectors.addScaled(gradient(), 1, Softmax.of(value));
    gradient()[label] -= 1;
  }

  /** The same where any of several answers will do. */
  public void addCrossEntropy(boolean[] right) {
    float[] onlyRight = value.clone();
    for (int i = 0; i < right.length; i++) {
      onlyRight[i] = right[i] ? value[i] : Float.NEGATIVE_INFINITY;
    }
    Vectors.addScaled(gradient(), 1, Softmax.of(value));
    Vectors.addScaled(gradient(), -1, Softmax.of(onlyRight));
  }

  boolean isConstant() {
    return constant;
  }

  boolean hasGradient() {
    return gradient != null;
  }
}
