package dev.referent.analysistraining.internal.chinese;

import com.ibm.icu.text.Transliterator;
import dev.referent.chinese.internal.lexicon.Script;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Works out which characters to fold together, from CC-CEDICT's two columns and from ICU. */
final class Simplifications {
  // 著 is 着 in some words and itself in others. Folding it always keeps the two scripts alike.
  private static final double LEAST_SHARE = 0.1;
  private static final int FIRST_IDEOGRAPH = 0x3400;
  private static final int LAST_IDEOGRAPH = 0x9FFF;
  private static final int LONGEST_CHAIN = 4;

  private Simplifications() {}

  static Script of(List<DictionaryLine> dictionary) {
    Map<Integer, Integer> folding = fromDictionary(dictionary);
    Transliterator simplifier = Transliterator.getInstance("Traditional-Simplified");
    for (int point = FIRST_IDEOGRAPH; point <= LAST_IDEOGRAPH; point++) {
      int simple = simplifier.transliterate(Character.toString(point)).codePointAt(0);
      if (simple != point && folding.getOrDefault(simple, simple) != point) {
        folding.putIfAbsent(point, simple);
      }
    }
    for (int step = 0; step < LONGEST_CHAIN; step++) {
      folding.replaceAll((from, to) -> folding.getOrDefault(to, to));
    }
    return new Script(folding);
  }

  private static Map<Integer, Integer> fromDictionary(List<DictionaryLine> dictionary) {
    Map<Integer, Map<Integer, Integer>> counts = new TreeMap<>();
    for (DictionaryLine line : dictionary) {
      int[] from = line.traditional().codePoints().toArray();
      int[] to = line.simplified().codePoints().toArray();
      for (int i = 0; i < from.length && from.length == to.length; i++) {
        counts.computeIfAbsent(from[i], unseen -> new TreeMap<>()).merge(to[i], 1, Integer::sum);
      }
    }
    Map<Integer, Integer> folding = new TreeMap<>();
    counts.forEach(
        (from, targets) -> {
          double total = targets.values().stream().mapToInt(Integer::intValue).sum();
          targets.entrySet().stream()
              .filter(
                  target ->
                      !target.getKey().equals(from) && target.getValue() >= LEAST_SHARE * total)
              .max(Map.Entry.comparingByValue())
              .ifPresent(target -> folding.put(from, target.getKey()));
        });
    return folding;
  }
}
