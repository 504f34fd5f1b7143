package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Wording;
import dev.referent.decoder.internal.EntityState;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses a bounded number of antecedents for each mention: a window of recent mentions, and older
 * ones found by their words. So time is linear in a document's length.
 */
final class Candidates {
  private static final int MOST_BY_KEY = 4;
  private static final int MOST_NAME_KEYS = 4;

  private final Discourse discourse;
  private final RankerShape shape;
  private final List<EntityState<Markable>> entityOf = new ArrayList<>();
  private final Map<String, Deque<Markable>> byKey = new HashMap<>();
  private final int[] nextInEntity;
  private final int[] latestByFirst;
  private final int[] offeredTo;

  Candidates(Discourse discourse, RankerShape shape) {
    this.shape = shape;
    this.discourse = discourse;
    nextInEntity = new int[discourse.mentions().size()];
    latestByFirst = new int[nextInEntity.length];
    offeredTo = new int[nextInEntity.length];
  }

  /** The next mention's candidates. */
  List<Pair> of(Markable anaphor) {
    List<Pair> pairs = new ArrayList<>();
    int window = anaphor.isPronoun() ? shape.pronounWindow() : shape.phraseWindow();
    List<Markable> byWords = new ArrayList<>();
    for (String key : keys(anaphor)) {
      Deque<Markable> known = byKey.get(key);
      if (known != null) {
        byWords.addAll(known);
      }
    }
    int compatible = 0;
    for (int index = anaphor.index() - 1;
        index >= Math.max(0, anaphor.index() - shape.reach()) && pairs.size() < window;
        index--) {
      Markable antecedent = discourse.mentions().get(index);
      boolean agrees =
          antecedent.phrase().agreement().isCompatibleWith(anaphor.phrase().agreement());
      if (isAmongLatestOfEntity(index)
          && (anaphor.index() - index <= shape.near()
              || (agrees && isOfLikeKind(antecedent, anaphor)))) {
        offer(antecedent, anaphor, compatible, pairs);
      }
      compatible += agrees ? 1 : 0;
    }
    for (Markable antecedent : byWords) {
      offer(antecedent, anaphor, compatible, pairs);
    }
    return pairs;
  }

  /** Records the entity of the next mention, which is its latest. */
  void add(EntityState<Markable> entity) {
    Markable mention = entity.latest();
    if (entity.size() > 1) {
      nextInEntity[latestByFirst[entity.first().index()]] = mention.index();
    }
    latestByFirst[entity.first().index()] = mention.index();
    entityOf.add(entity);
    for (String key : keys(mention)) {
      Deque<Markable> known = byKey.computeIfAbsent(key, unseen -> new ArrayDeque<>(1));
      // One mention stands for its entity, so that a frequent name cannot crowd out its namesakes.
      known.removeIf(other -> entityOf.get(other.index()) == entity);
      if (known.size() == MOST_BY_KEY) {
        known.removeLast();
      }
      known.addFirst(mention);
    }
  }

  private boolean isAmongLatestOfEntity(int index) {
    int later = index;
    for (int step = 0; step < shape.perEntity(); step++) {
      later = nextInEntity[later];
      if (later == 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOfLikeKind(Markable antecedent, Markable anaphor) {
    String kind = antecedent.head().semanticClass();
    if (!anaphor.isPronoun()) {
      return kind.equals(anaphor.head().semanticClass());
    }
    return antecedent.isPronoun()
        || !anaphor.phrase().agreement().personal()
        || antecedent.phrase().agreement().personal()
        || kind.equals(anaphor.head().semanticClass());
  }

  private void offer(Markable antecedent, Markable anaphor, int compatible, List<Pair> pairs) {
    if (offeredTo[antecedent.index()] != anaphor.index()) {
      offeredTo[antecedent.index()] = anaphor.index();
      pairs.add(
          new Pair(
              discourse,
              antecedent,
              anaphor,
              compatible,
              entityOf.get(antecedent.index()),
              Pair.Predictions.NONE));
    }
  }

  private static List<String> keys(Markable mention) {
    if (mention.isPronoun()) {
      return List.of(
          mention.form()
              + (mention.quotation() < 0 ? "|" : "\"")
              + (mention.pronoun().isSpeakerOrHearer() ? mention.speaker() : ""));
    }
    Wording wording = mention.wording();
    List<String> keys = new ArrayList<>(List.of(wording.headLemma(), "=" + wording.throughHead()));
    if (mention.phrase().isName()) {
      keys.addAll(
          wording.nameWords().subList(0, Math.min(MOST_NAME_KEYS, wording.nameWords().size())));
      if (!mention.phrase().name().acronym().isEmpty()) {
        keys.add(mention.phrase().name().acronym());
      }
    }
    return keys;
  }
}
