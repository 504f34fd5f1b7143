package dev.referent.clustering.internal.context;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.decoder.internal.GenderTally;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The mentions that ties have joined so far, and what their pronouns have shown of each name. */
final class Chains {
  private final Scene scene;
  private final int[] parents;
  private final int[] descriptions;
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<String, GenderTally> genders = new HashMap<>();

  Chains(Scene scene) {
    this.scene = scene;
    parents = IntStream.range(0, scene.size()).toArray();
    descriptions = parents.clone();
  }

  /** The target may lie ahead, as a speaker does who is named after the speech. */
  void add(int mention, int target) {
    int a = first(mention);
    int b = first(target);
    int first = Math.min(a, b);
    int second = Math.max(a, b);
    parents[second] = first;
    if (rank(descriptions[second]) > rank(descriptions[first])) {
      descriptions[first] = descriptions[second];
    }
    uses.merge(key(mention), 1, Integer::sum);
    genders
        .computeIfAbsent(key(mention), unseen -> new GenderTally())
        .add(scene.phrase(mention).agreement().gender());
  }

  int first(int mention) {
    int first = mention;
    while (parents[first] != first) {
      parents[first] = parents[parents[first]];
      first = parents[first];
    }
    return first;
  }

  /** The chain's first name, else its first noun phrase, else its first pronoun. */
  int description(int mention) {
    return descriptions[first(mention)];
  }

  /** Is the same for chains that have the same description. */
  String key(int mention) {
    Phrase phrase = scene.phrase(description(mention));
    if (phrase.isPronoun()) {
      return Integer.toString(first(mention));
    }
    return phrase.isName() && phrase.name().lastName().length() > 1
        ? phrase.name().lastName()
        : phrase.wording().extent();
  }

  int uses(int mention) {
    return uses.getOrDefault(key(mention), 0);
  }

  Gender gender(int mention) {
    return genders.getOrDefault(key(mention), new GenderTally()).gender();
  }

  private int rank(int mention) {
    return scene.phrase(mention).isName() ? 2 : scene.phrase(mention).isPronoun() ? 0 : 1;
  }
}
