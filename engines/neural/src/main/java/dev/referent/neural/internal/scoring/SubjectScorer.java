package dev.referent.neural.internal.scoring;

import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.Vectors;
import java.util.Optional;

/** Scores the places where a subject may be left out. It mirrors {@code subjects.py}. */
public final class SubjectScorer {
  private final float[] missing;
  private final float bias;
  private final Weights.Linear vector;

  private SubjectScorer(Weights weights) {
    missing = weights.vector("subjects.missing.weight");
    bias = weights.vector("subjects.missing.bias")[0];
    vector = weights.linear("subjects.vector");
  }

  /** Empty for a model whose corpora mark none. */
  public static Optional<SubjectScorer> of(Weights weights) {
    return weights.has("subjects.missing.bias")
        ? Optional.of(new SubjectScorer(weights))
        : Optional.empty();
  }

  /** The chance that a subject is left out just before the row's unit. */
  double chance(float[] row) {
    return Softmax.sigmoid(Vectors.dot(row, missing) + bias);
  }

  /** What stands in for a mention's vector. */
  float[] vector(float[] row) {
    float[] values = vector.apply(row);
    Vectors.rectify(values);
    return values;
  }
}
