package dev.referent.clustering.internal;

import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.context.Tie;
import dev.referent.clustering.internal.metric.WeightedFunction;
import dev.referent.core.internal.engine.UsageException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of the distance functions, as {@code --features} takes them and models store them. */
final class FunctionNames {
  static final List<String> OF_THE_PAPER =
      Stream.of(DistanceFunction.values()).map(DistanceFunction::featureName).toList();
  static final List<String> ALL =
      Stream.concat(
              WeightedFunction.ALL.stream().map(WeightedFunction::name),
              Stream.of(Tie.Cause.values()).map(Tie.Cause::featureName))
          .toList();

  private FunctionNames() {}

  /** A recipe's own functions, with changes such as {@code -NAME} applied in order. */
  static List<String> forRecipe(boolean paper, List<String> changes) {
    List<String> own = paper ? OF_THE_PAPER : ALL;
    Set<String> chosen = new HashSet<>(own);
    for (String change : changes) {
      String name = change.substring(1);
      if (!own.contains(name)) {
        throw new UsageException(
            "this recipe has no function "
                + name
                + "; its functions are "
                + String.join(", ", own));
      }
      if (change.startsWith("-")) {
        chosen.remove(name);
      } else {
        chosen.add(name);
      }
    }
    return own.stream().filter(chosen::contains).toList();
  }

  static List<DistanceFunction> ofThePaper(List<String> names) {
    return Stream.of(DistanceFunction.values())
        .filter(function -> names.contains(function.featureName()))
        .toList();
  }

  static List<WeightedFunction> weighted(List<String> names) {
    return WeightedFunction.ALL.stream()
        .filter(function -> names.contains(function.name()))
        .toList();
  }

  static Set<Tie.Cause> causes(List<String> names) {
    return Stream.of(Tie.Cause.values())
        .filter(cause -> names.contains(cause.featureName()))
        .collect(Collectors.toSet());
  }
}
