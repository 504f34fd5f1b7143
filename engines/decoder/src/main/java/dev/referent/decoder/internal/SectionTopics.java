package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Heading;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Gives a section's opening subject to the name in its heading, where it went to that of a sister
 * section, as places for {@link Regrouping}: under "Porto", "The city" is not Lisbon.
 */
final class SectionTopics {
  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Heads heads;
  private final int[] firsts;
  private final int[] places;

  private SectionTopics(Analysis analysis, List<LinkedMention> mentions) {
    this.analysis = analysis;
    this.mentions = mentions;
    heads = new Heads(mentions);
    firsts = Regrouping.firsts(mentions);
    places = Regrouping.noPlaces(mentions);
  }

  static int[] places(Analysis analysis, List<LinkedMention> mentions) {
    return analysis.headings().size() < 2
        ? Regrouping.noPlaces(mentions)
        : new SectionTopics(analysis, mentions).places();
  }

  private int[] places() {
    List<Heading> headings = analysis.headings();
    Map<Integer, Set<Integer>> topicsByLevel = new HashMap<>();
    for (int i = 0; i < headings.size(); i++) {
      Heading heading = headings.get(i);
      topicsByLevel.keySet().removeIf(level -> level > heading.level());
      int topic = nameIn(heading);
      if (topic < 0) {
        continue;
      }
      Set<Integer> sisters =
          topicsByLevel.computeIfAbsent(heading.level(), none -> new HashSet<>());
      int start = analysis.lastTokenOf(heading.span()) + 1;
      int end =
          i + 1 < headings.size()
              ? analysis.firstTokenOf(headings.get(i + 1).span())
              : analysis.size();
      int subject = start < end ? openingSubject(start) : -1;
      if (subject >= 0
          && firsts[subject] != firsts[topic]
          && sisters.contains(firsts[subject])
          && fits(subject, topic)) {
        move(firsts[subject], topic, heads.in(start, end));
      }
      sisters.add(firsts[topic]);
    }
    return places;
  }

  /** The name that has all of the heading's words, or -1. */
  private int nameIn(Heading heading) {
    int first = analysis.firstTokenOf(heading.span());
    int end = analysis.lastTokenOf(heading.span()) + 1;
    List<Integer> words =
        IntStream.range(first, end)
            .filter(token -> analysis.lower(token).codePoints().anyMatch(Character::isLetter))
            .boxed()
            .toList();
    return heads.in(first, end).stream()
        .filter(
            each ->
                phrase(each).isName()
                    && !words.isEmpty()
                    && phrase(each).first() <= words.get(0)
                    && words.get(words.size() - 1) <= phrase(each).last())
        .findFirst()
        .orElse(-1);
  }

  private int openingSubject(int start) {
    return heads.in(start, analysis.sentenceEnd(analysis.token(start).sentence())).stream()
        .filter(each -> heads.isFound(each) && phrase(each).first() == start)
        .filter(each -> !phrase(each).isName() && !phrase(each).pronoun().isSpeakerOrHearer())
        .findFirst()
        .orElse(-1);
  }

  /** Word lists take many a town for a person, so a description goes by the engine's types. */
  private boolean fits(int subject, int topic) {
    return phrase(subject).isPronoun()
        ? phrase(topic).agreement().isCompatibleWith(phrase(subject).agreement())
        : Objects.equals(mentions.get(subject).subtype(), mentions.get(topic).subtype());
  }

  /** Up to where the section names the other topic, whose later mentions stay with it. */
  private void move(int entity, int topic, List<Integer> section) {
    places[entity] = entity;
    places[firsts[topic]] = firsts[topic];
    boolean named = false;
    for (int each : section) {
      if (firsts[each] == entity) {
        named |= phrase(each).isName();
        places[each] = named ? entity : firsts[topic];
      }
    }
  }

  private Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }
}
