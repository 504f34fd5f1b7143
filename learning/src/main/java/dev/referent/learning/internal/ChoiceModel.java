package dev.referent.learning.internal;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Chooses one of a few options, by a softmax over a weight for each of their {@link Clues}. */
public final class ChoiceModel {
  public static final ChoiceModel UNTRAINED = new ChoiceModel(Map.of());

  private static final int ROUNDS = 30;
  private static final double RATE = 0.3;
  private static final double DAMPING = 0.1;

  private final Map<String, Float> weights;

  /** A choice, in which any of the options in {@code right} is right. */
  public record Example(List<Clues> options, BitSet right) {}

  private ChoiceModel(Map<String, Float> weights) {
    this.weights = weights;
  }

  public float score(Clues clues) {
    float score = 0;
    for (int i = 0; i < clues.names.size(); i++) {
      score += weights.getOrDefault(clues.names.get(i), 0f) * clues.amounts[i];
    }
    return score;
  }

  public float[] scores(List<Clues> options) {
    float[] scores = new float[options.size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = score(options.get(i));
    }
    return scores;
  }

  /** An example with no right option is passed over. */
  public static ChoiceModel fit(List<Example> examples, double pull) {
    return fit(
        examples.stream().filter(example -> !example.right.isEmpty()).toList(),
        ChoiceModel::gradient,
        pull);
  }

  /** Climbs the gradient by AdaGrad, less that of {@code pull} times half the squared weights. */
  public static <T> ChoiceModel fit(
      List<T> all, BiFunction<ChoiceModel, T, Map<String, Double>> gradient, double pull) {
    List<T> examples = new ArrayList<>(all);
    Map<String, Float> weights = new HashMap<>();
    Map<String, Integer> uses = new HashMap<>();
    Map<String, Double> squares = new HashMap<>();
    ChoiceModel model = new ChoiceModel(weights);
    examples.forEach(
        each ->
            gradient
                .apply(model, each)
                .keySet()
                .forEach(name -> uses.merge(name, 1, Integer::sum)));
    Random random = new Random(1);
    for (int round = 0; round < ROUNDS; round++) {
      Collections.shuffle(examples, random);
      for (T example : examples) {
        gradient
            .apply(model, example)
            .forEach(
                (name, slope) -> {
                  float weight = weights.getOrDefault(name, 0f);
                  double step = slope - pull * weight / uses.getOrDefault(name, 1);
                  double spread = Math.sqrt(squares.merge(name, step * step, Double::sum));
                  weights.put(name, (float) (weight + RATE * step / (DAMPING + spread)));
                });
      }
    }
    return model;
  }

  private Map<String, Double> gradient(Example example) {
    float[] chances = Softmax.of(scores(example.options));
    double right = example.right.stream().mapToDouble(i -> chances[i]).sum() + Float.MIN_NORMAL;
    Map<String, Double> gradient = new HashMap<>();
    for (int i = 0; i < chances.length; i++) {
      double error = (example.right.get(i) ? chances[i] / right : 0) - chances[i];
      example.options.get(i).addTo(gradient, error);
    }
    return gradient;
  }

  public void write(BinaryWriter out) {
    out.putInt(weights.size());
    new TreeMap<>(weights).forEach((name, weight) -> out.putString(name).putFloat(weight));
  }

  public static ChoiceModel read(BinaryReader in) {
    Map<String, Float> weights = new HashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      weights.put(in.getString(), in.getFloat());
    }
    return new ChoiceModel(weights);
  }
}
