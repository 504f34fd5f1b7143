package dev.referent.decoder.internal.speech;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Gives a name to a speaker who is only described, such as "the baronet", by what others call them.
 */
public final class Strangers {
  private static final int LEAST_CALLS = 2;
  private static final int LONGEST_PAUSE = 80;

  private Strangers() {}

  /** Places for {@link Regrouping}, if anyone is found. Two named people are never joined. */
  public static Optional<int[]> asCalledIn(Dialogue dialogue) {
    Scene scene = dialogue.scene;
    Map<Integer, Map<Integer, Integer>> calls = new HashMap<>();
    for (int q = 0; q < scene.quotations.size(); q++) {
      int speaker = dialogue.speakerOf(q);
      Set<Integer> hearers = new HashSet<>();
      for (int other : new int[] {q - 1, q + 1}) {
        if (other >= 0
            && other < scene.quotations.size()
            && scene.quotations.get(Math.max(q, other)).first()
                    - scene.quotations.get(Math.min(q, other)).last()
                <= LONGEST_PAUSE
            && dialogue.speakerOf(other) != speaker) {
          hearers.add(dialogue.speakerOf(other));
        }
      }
      // Nobody answers themselves, or calls their own name.
      hearers.forEach(hearer -> count(calls, speaker, hearer, -1));
      for (int called : scene.calledIn(q)) {
        count(calls, speaker, called, -1);
        hearers.stream()
            .filter(hearer -> !hearers.contains(called))
            .forEach(hearer -> count(calls, hearer, called, 1));
      }
    }
    Map<Integer, Integer> names = new HashMap<>();
    calls.forEach(
        (stranger, counts) ->
            counts.entrySet().stream()
                .filter(
                    each ->
                        stranger >= 0
                            && !scene.named.contains(stranger)
                            && scene.named.contains(each.getKey()))
                .filter(
                    each ->
                        each.getValue() >= LEAST_CALLS
                            && scene.maleOverFemale[stranger]
                                    * (long) scene.maleOverFemale[each.getKey()]
                                > 0)
                .max(Map.Entry.comparingByValue())
                .ifPresent(called -> names.put(stranger, called.getKey())));
    scene.narration.stream()
        .filter(i -> scene.phrase(i).isSpeaker())
        .forEach(i -> names.remove(scene.entities[i]));
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            IntStream.of(scene.entities)
                .map(entity -> names.getOrDefault(entity, entity))
                .toArray());
  }

  private static void count(
      Map<Integer, Map<Integer, Integer>> calls, int entity, int name, int vote) {
    calls.computeIfAbsent(entity, unseen -> new TreeMap<>()).merge(name, vote, Integer::sum);
  }
}
