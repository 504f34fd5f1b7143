package dev.referent.core.internal.known;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the mentions of the speakers that the user named: "I", "you", and their names. */
final class SpeakerPronouns {
  private SpeakerPronouns() {}

  /** "You" is certain only where there are two speakers. */
  static Map<Span, String> find(
      Language language, Analysis analysis, List<LinkedMention> mentions) {
    List<Turn> turns = analysis.document().turns();
    Map<String, String> byName = new LinkedHashMap<>();
    turns.stream()
        .map(turn -> turn.speaker().strip())
        .distinct()
        .filter(name -> !name.isEmpty())
        .forEach(name -> byName.putIfAbsent(key(language, name), name));
    List<String> speakers = List.copyOf(byName.values());
    Map<String, List<String>> byFirstName =
        speakers.stream()
            .collect(Collectors.groupingBy(name -> key(language, name.split("[\\s_]", 2)[0])));
    byFirstName.forEach(
        (name, bearers) -> {
          if (bearers.size() == 1) {
            byName.putIfAbsent(name, bearers.get(0));
          }
        });

    Map<Span, String> found = new HashMap<>();
    for (LinkedMention mention : mentions) {
      Phrase phrase = mention.phrase();
      int turn = analysis.quotationAt(phrase.head()) < 0 ? analysis.turnAt(phrase.head()) : -1;
      String speaker =
          turn < 0 || turns.get(turn).speaker().isBlank()
              ? null
              : byName.get(key(language, turns.get(turn).speaker()));
      String meant = null;
      if (phrase.isName() && !phrase.coordinated() && mention.standsAlone()) {
        meant = byName.get(key(language, phrase.wording().headPhrase()));
      } else if (phrase.isSpeaker()) {
        meant = speaker;
      } else if (speaker != null
          && speakers.size() == 2
          && phrase.pronoun().person() == 2
          && phrase.agreement().number() != GrammaticalNumber.PLURAL) {
        meant = speakers.get(1 - speakers.indexOf(speaker));
      }
      if (meant != null) {
        found.put(mention.span(), meant);
      }
    }
    return found;
  }

  /** CoNLL files write a name's spaces as underscores. */
  private static String key(Language language, String name) {
    return language.plain(name.replace('_', ' '));
  }
}
