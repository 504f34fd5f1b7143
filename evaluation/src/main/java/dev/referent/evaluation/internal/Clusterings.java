package dev.referent.evaluation.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A key and a response over one set of mention numbers. The key's mentions come first, from 0 to
 * {@code keyMentions}; those above, up to {@code allMentions}, are in the response alone.
 *
 * <p>Repeated spans are as the reference scorer leaves them: a response keeps only its first copy
 * of a key mention, and every other repeat stays.
 */
record Clusterings(
    List<int[]> key, List<int[]> response, int keyMentions, int allMentions, BitSet matched) {

  /** {@code partners} gives the key's number for each of the response's mentions that has one. */
  static Clusterings of(NumberedMentions key, NumberedMentions response, int[] partners) {
    int keyMentions = key.mentions().size();
    int allMentions = keyMentions;
    int[] renumbered = new int[partners.length];
    for (int i = 0; i < partners.length; i++) {
      renumbered[i] = partners[i] == NumberedMentions.UNMATCHED ? allMentions++ : partners[i];
    }
    BitSet matched = new BitSet();
    List<int[]> entities = new ArrayList<>();
    for (int[] entity : response.entities()) {
      int[] kept = new int[entity.length];
      int size = 0;
      for (int own : entity) {
        int mention = renumbered[own];
        if (!matched.get(mention)) {
          kept[size++] = mention;
          matched.set(mention, mention < keyMentions);
        }
      }
      if (size > 0) {
        entities.add(Arrays.copyOf(kept, size));
      }
    }
    return new Clusterings(key.entities(), entities, keyMentions, allMentions, matched);
  }

  Tally mentions() {
    int found = matched.cardinality();
    return Tally.shared(found, keyMentions, found + allMentions - keyMentions);
  }

  /** The same entities without the mentions that only one side has. */
  Clusterings matchedOnly() {
    return new Clusterings(matchedIn(key), matchedIn(response), keyMentions, allMentions, matched);
  }

  private List<int[]> matchedIn(List<int[]> entities) {
    return entities.stream()
        .map(entity -> Arrays.stream(entity).filter(matched::get).toArray())
        .filter(entity -> entity.length > 0)
        .toList();
  }
}
