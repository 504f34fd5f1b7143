package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a new pet name to the only person whose full name it is short for, as places for {@link
 * Regrouping}: "Katherine Aldous joined in March. Kate thanked the board."
 */
final class PetNames {
  private static final int NAMES_REMEMBERED = 20;

  private PetNames() {}

  static int[] places(NameGrammar grammar, Analysis analysis, List<LinkedMention> mentions) {
    int[] places = Regrouping.noPlaces(mentions);
    int[] firsts = Regrouping.firsts(mentions);
    Map<Integer, Integer> lastSentence = new HashMap<>();
    Deque<Integer> fullNames = new ArrayDeque<>();
    for (int i = 0; i < places.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      if (!phrase.isPersonsName() || !mentions.get(i).standsAlone()) {
        continue;
      }
      int sentence = analysis.token(phrase.head()).sentence();
      if (!phrase.name().firstName().isEmpty()) {
        fullNames.addFirst(i);
        if (fullNames.size() > NAMES_REMEMBERED) {
          fullNames.removeLast();
        }
      } else if (firsts[i] == i && phrase.first() == phrase.last()) {
        List<Integer> bearers =
            fullNames.stream()
                .filter(full -> isShortFor(grammar, phrase, mentions.get(full).phrase()))
                .map(full -> firsts[full])
                .distinct()
                .toList();
        if (bearers.size() == 1 && lastSentence.getOrDefault(bearers.get(0), -1) < sentence) {
          places[i] = bearers.get(0);
          places[bearers.get(0)] = bearers.get(0);
        }
      }
      lastSentence.put(firsts[i], sentence);
    }
    return places;
  }

  /** The engine knows a repeated word, and has its reasons for not linking one. */
  private static boolean isShortFor(NameGrammar grammar, Phrase word, Phrase full) {
    String pet = word.name().lastName();
    String given = full.name().firstName();
    return pet.length() < given.length()
        && word.agreement().isCompatibleWith(full.agreement())
        && grammar.areFormsOfOneGivenName(pet, given);
  }
}
