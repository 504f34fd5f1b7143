package dev.referent.neural.internal.linking;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.neural.internal.scoring.Candidate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a mention may refer to: the recent candidates, and however far back the latest name of each
 * entity that shares a word with it. Both are bounded, so time is linear in a document's length.
 */
final class Memory {
  private static final int RECENT = 400;
  private static final int MOST_WORDS = 10_000;
  private static final int MOST_ENTITIES_BY_WORD = 4;
  private static final int MOST_WORDS_OF_A_NAME = 4;

  private final List<Placed> recent = new ArrayList<>();
  private final Map<String, Deque<Placed>> byWord = new LinkedHashMap<>(16, 0.75f, true);

  void add(Placed placed) {
    recent.add(placed);
  }

  /** Called between windows, as in training. */
  void forgetOldest() {
    List<Placed> oldest = recent.subList(0, Math.max(0, recent.size() - RECENT));
    oldest.stream()
        .filter(each -> !each.isCrossed() && each.antecedent().standsAlone())
        .forEach(this::keepByName);
    oldest.clear();
  }

  List<Placed> antecedentsFor(Candidate anaphor) {
    List<Placed> distant = new ArrayList<>();
    for (String word : nameWords(anaphor)) {
      for (Placed named : byWord.getOrDefault(word, new ArrayDeque<>(0))) {
        if (!distant.contains(named)) {
          distant.add(named);
        }
      }
    }
    if (distant.isEmpty()) {
      return recent;
    }
    distant.addAll(recent);
    return distant;
  }

  private void keepByName(Placed placed) {
    for (String word : nameWords(placed.antecedent())) {
      Deque<Placed> known = byWord.computeIfAbsent(word, unseen -> new ArrayDeque<>(1));
      known.removeIf(other -> other.entity() == placed.entity());
      if (known.size() == MOST_ENTITIES_BY_WORD) {
        known.removeLast();
      }
      known.addFirst(placed);
      if (byWord.size() > MOST_WORDS) {
        byWord.remove(byWord.keySet().iterator().next());
      }
    }
  }

  private static List<String> nameWords(Candidate candidate) {
    Phrase phrase = candidate.phrase();
    return !phrase.isName() || phrase.coordinated()
        ? List.of()
        : Stream.concat(
                Stream.of(phrase.wording().headPhrase()),
                phrase.wording().nameWords().stream()
                    .filter(word -> !word.equals(phrase.name().title())))
            .distinct()
            .limit(MOST_WORDS_OF_A_NAME)
            .toList();
  }
}
