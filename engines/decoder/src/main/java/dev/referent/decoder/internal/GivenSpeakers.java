package dev.referent.decoder.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The speakers of the turns, and which mentions mean them: "I", "you", their labels and names. */
final class GivenSpeakers {
  private static final Pattern AFTER_LABEL = Pattern.compile("\\h?[:：(（]|\\z");

  private final Language language;
  private final Analysis analysis;
  private final Map<String, String> byName = new LinkedHashMap<>();
  private final List<String> speakers;
  private final Map<Integer, Boolean> namesakeInTurn = new HashMap<>();
  private final Map<Span, String> labels = new LinkedHashMap<>();

  GivenSpeakers(Language language, Analysis analysis, List<Turn> turns) {
    this.language = language;
    this.analysis = analysis;
    turns.stream()
        .map(turn -> turn.speaker().strip())
        .distinct()
        .filter(name -> !name.isEmpty())
        .forEach(name -> byName.putIfAbsent(key(name), name));
    speakers = List.copyOf(byName.values());
    turns.forEach(this::findLabel);
    speakers.stream()
        .collect(Collectors.groupingBy(name -> key(name.split("[\\s_]", 2)[0])))
        .forEach(
            (firstName, bearers) -> {
              if (bearers.size() == 1) {
                byName.putIfAbsent(firstName, bearers.get(0));
              }
            });
  }

  /** A label opens its turn, and is all of it or has a colon or a bracket after it. */
  private void findLabel(Turn turn) {
    String text = analysis.document().text();
    String name = turn.speaker();
    Span label = new Span(turn.span().start(), turn.span().start() + name.length());
    if (!name.isBlank()
        && turn.span().contains(label)
        && text.startsWith(name, label.start())
        && AFTER_LABEL.matcher(text).region(label.end(), turn.span().end()).lookingAt()
        && analysis.firstTokenOf(label) <= analysis.lastTokenOf(label)) {
      labels.put(label, byName.getOrDefault(key(name), name));
    }
  }

  Set<Span> labels() {
    return labels.keySet();
  }

  boolean isEmpty() {
    return speakers.isEmpty();
  }

  /** "You" is certain only where there are two speakers. */
  @Nullable String meantBy(Span span, Phrase phrase, boolean standsAlone) {
    if (speakers.isEmpty()) {
      return null;
    }
    if (labels.containsKey(span)) {
      return labels.get(span);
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

  /** Whether the token's turn has its own speaker's name as a subject, as a reading aloud may. */
  boolean speaksOfNamesake(int token) {
    String speaker = speakerAt(token);
    return speaker != null
        && namesakeInTurn.computeIfAbsent(
            analysis.turnAt(token),
            turn -> {
              Span span = analysis.document().turns().get(turn).span();
              return IntStream.rangeClosed(analysis.firstTokenOf(span), analysis.lastTokenOf(span))
                  .filter(i -> analysis.token(i).relation().equals("nsubj"))
                  .filter(i -> !isInLabel(i))
                  .anyMatch(i -> speaker.equals(byName.get(key(analysis.lower(i)))));
            });
  }

  private boolean isInLabel(int token) {
    Turn turn = analysis.document().turns().get(Math.max(0, analysis.turnAt(token)));
    Span label = new Span(turn.span().start(), turn.span().start() + turn.speaker().length());
    return labels.containsKey(label) && analysis.token(token).span().start() < label.end();
  }

  /** Null within a quotation, which has a speaker of its own. */
  @Nullable String speakerAt(int token) {
    int turn = analysis.quotationAt(token) < 0 ? analysis.turnAt(token) : -1;
    String name = turn < 0 ? "" : analysis.document().turns().get(turn).speaker();
    return name.isBlank() ? null : byName.get(key(name));
  }

  /** CoNLL files write a name's spaces as underscores. */
  private String key(String name) {
    return language.plain(name.replace('_', ' '));
  }
}
