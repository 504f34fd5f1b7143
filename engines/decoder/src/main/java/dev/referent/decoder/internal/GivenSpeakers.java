package dev.referent.decoder.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The speakers that the user named, and which mentions mean them: "I", "you", and their names. */
final class GivenSpeakers {
  private final Language language;
  private final Analysis analysis;
  private final Map<String, String> byName = new LinkedHashMap<>();
  private final List<String> speakers;

  GivenSpeakers(Language language, Analysis analysis, List<Turn> turns) {
    this.language = language;
    this.analysis = analysis;
    turns.stream()
        .map(turn -> turn.speaker().strip())
        .distinct()
        .filter(name -> !name.isEmpty())
        .forEach(name -> byName.putIfAbsent(key(name), name));
    speakers = List.copyOf(byName.values());
    speakers.stream()
        .collect(Collectors.groupingBy(name -> key(name.split("[\\s_]", 2)[0])))
        .forEach(
            (firstName, bearers) -> {
              if (bearers.size() == 1) {
                byName.putIfAbsent(firstName, bearers.get(0));
              }
            });
  }

  boolean isEmpty() {
    return speakers.isEmpty();
  }

  /** "You" is certain only where there are two speakers. */
  @Nullable String meantBy(Phrase phrase, boolean standsAlone) {
    if (speakers.isEmpty()) {
      return null;
    }
    if (phrase.isName() && !phrase.coordinated() && standsAlone) {
      return byName.get(key(phrase.wording().headPhrase()));
    }
    boolean hearer =
        speakers.size() == 2
            && phrase.pronoun().person() == 2
            && phrase.agreement().number() != GrammaticalNumber.PLURAL;
    String speaker = hearer || phrase.isSpeaker() ? speakerAt(phrase.head()) : null;
    return hearer && speaker != null ? speakers.get(1 - speakers.indexOf(speaker)) : speaker;
  }

  private @Nullable String speakerAt(int token) {
    int turn = analysis.quotationAt(token) < 0 ? analysis.turnAt(token) : -1;
    String name = turn < 0 ? "" : analysis.document().turns().get(turn).speaker();
    return name.isBlank() ? null : byName.get(key(name));
  }

  /** CoNLL files write a name's spaces as underscores. */
  private String key(String name) {
    return language.plain(name.replace('_', ' '));
  }
}
