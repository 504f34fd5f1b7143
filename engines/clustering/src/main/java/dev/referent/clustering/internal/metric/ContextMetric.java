package dev.referent.clustering.internal.metric;

import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.clustering.internal.context.Scene;
import dev.referent.clustering.internal.context.Tie;
import dev.referent.clustering.internal.context.Ties;
import dev.referent.clustering.internal.kmeans.Blocks;
import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Reasons;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The default recipe's distances. Mentions that context ties together are close. Any other two are
 * as far apart as the nearest of the descriptions that they are tied to, by the weighted functions.
 */
public final class ContextMetric implements Metric, Blocks.Reminders {
  private static final double TIED = -3;
  private static final double FARTHEST = 3;
  private static final int MOST_DESCRIPTIONS = 3;
  private static final int MOST_REMINDERS_BY_KEY = 2;

  private final Scene scene;
  private final List<WeightedFunction> functions;
  private final List<@Nullable Tie> ties;
  private final int[] chains;
  private final List<List<Integer>> descriptions = new ArrayList<>();
  private final Map<String, Deque<Integer>> byKey = new HashMap<>();
  private int keyed;

  public ContextMetric(Scene scene, List<WeightedFunction> functions, Set<Tie.Cause> causes) {
    this.scene = scene;
    this.functions = functions;
    Ties found = new Ties(scene, causes);
    ties = found.all();
    chains = found.chains();
    for (int mention = 0; mention < chains.length; mention++) {
      descriptions.add(
          chains[mention] == mention ? new ArrayList<>(1) : descriptions.get(chains[mention]));
    }
    for (int mention = 0; mention < chains.length; mention++) {
      describeBy(mention);
    }
  }

  /** A chain with a name is known by its names alone, since many people can be 总统 or 记者. */
  private void describeBy(int mention) {
    Phrase phrase = scene.phrase(mention);
    List<Integer> known = descriptions.get(mention);
    Tie tie = ties.get(mention);
    if (phrase.isPronoun()
        || (tie != null && tie.cause() == Tie.Cause.DEFINITE && !known.isEmpty())) {
      return;
    }
    if (!known.isEmpty() && scene.phrase(known.get(0)).isName() != phrase.isName()) {
      if (!phrase.isName()) {
        return;
      }
      known.clear();
    }
    if (known.size() < MOST_DESCRIPTIONS) {
      known.add(mention);
    }
  }

  @Override
  public double between(int earlier, int later) {
    if (chains[earlier] == chains[later]) {
      return TIED;
    }
    double least = FARTHEST;
    for (int a : descriptions.get(earlier)) {
      for (int b : descriptions.get(later)) {
        least = Math.min(least, sum(scene.pair(a, b)));
      }
    }
    return least;
  }

  @Override
  public List<Explanation.Contribution> shares(int earlier, int later) {
    if (chains[earlier] == chains[later]) {
      Tie tie =
          Objects.requireNonNull(ties.get(later) != null ? ties.get(later) : ties.get(earlier));
      return List.of(
          new Reasons.Share(
              tie.cause().featureName(), "tied to " + scene.words(tie.target()), TIED));
    }
    double distance = between(earlier, later);
    for (int a : descriptions.get(earlier)) {
      for (int b : descriptions.get(later)) {
        PhrasePair pair = scene.pair(a, b);
        if (Math.min(FARTHEST, sum(pair)) == distance) {
          String compared =
              a == earlier && b == later ? "" : scene.words(a) + " and " + scene.words(b);
          return Stream.concat(
                  functions.stream()
                      .<Explanation.Contribution>map(
                          function ->
                              new Reasons.Share(function.name(), compared, function.of(pair))),
                  Stream.of(new Reasons.Share("ceiling", "", distance - sum(pair))))
              .filter(share -> share.weight() != 0)
              .toList();
        }
      }
    }
    return List.of(
        new Reasons.Share("ceiling", "a pronoun that is tied to no description", FARTHEST));
  }

  private double sum(PhrasePair pair) {
    double sum = 0;
    for (WeightedFunction function : functions) {
      sum += function.of(pair);
    }
    return sum;
  }

  /** What the mention is tied to, and the latest mentions with the same words. */
  @Override
  public List<Integer> of(int mention, int blockStart) {
    for (; keyed < blockStart; keyed++) {
      String extent = scene.phrase(keyed).wording().extent();
      for (String key : keys(keyed)) {
        Deque<Integer> known = byKey.computeIfAbsent(key, unseen -> new ArrayDeque<>(1));
        known.removeIf(other -> scene.phrase(other).wording().extent().equals(extent));
        if (known.size() == MOST_REMINDERS_BY_KEY) {
          known.removeLast();
        }
        known.addFirst(keyed);
      }
    }
    List<Integer> earlier = new ArrayList<>();
    if (chains[mention] < blockStart) {
      earlier.add(chains[mention]);
    }
    keys(mention).forEach(key -> earlier.addAll(byKey.getOrDefault(key, new ArrayDeque<>(0))));
    return earlier;
  }

  private List<String> keys(int mention) {
    Phrase phrase = scene.phrase(mention);
    if (phrase.isPronoun()) {
      return List.of();
    }
    NameParts name = phrase.name();
    return Stream.of(
            "=" + phrase.wording().extent(), name.firstName(), name.lastName(), name.acronym())
        .filter(key -> !key.isEmpty())
        .toList();
  }
}
