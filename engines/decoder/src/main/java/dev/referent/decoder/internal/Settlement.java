package dev.referent.decoder.internal;

import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The end of decoding: moves the mentions that a constraint places. That waits for the last
 * mention, since a speaker may be named after the speech.
 */
public final class Settlement {
  private final Map<Span, Constraint> movedBy = new HashMap<>();
  private List<LinkedMention> mentions;

  private Settlement(List<LinkedMention> mentions) {
    this.mentions = mentions;
  }

  /** For an engine whose own decoding is its method: only what the user knows corrects it. */
  public static Links ofOwnDecoding(
      Language language, Analysis analysis, Links links, LinkOptions options) {
    Set<Constraint> constraints = Constraint.inForce(options);
    constraints.retainAll(Set.of(Constraint.KNOWN_NAMES, Constraint.GIVEN_SPEAKERS));
    Identities identities = new Identities(language, analysis, options.known(), constraints);
    return of(analysis, identities, constraints, links);
  }

  static Links of(
      Analysis analysis, Identities identities, Set<Constraint> constraints, Links links) {
    Settlement settlement = new Settlement(links.mentions());
    if (constraints.contains(Constraint.NARRATOR)) {
      settlement.move(Voices.narrator(analysis, settlement.mentions), i -> Constraint.NARRATOR);
    }
    if (constraints.contains(Constraint.QUOTED_SPEAKER)) {
      settlement.move(
          Voices.quotedSpeakers(analysis, settlement.mentions), i -> Constraint.QUOTED_SPEAKER);
    }
    Map<Span, Identity> identified = settlement.identify(identities);
    if (constraints.contains(Constraint.SPEAKER_AND_THIRD_PERSON) && !identified.isEmpty()) {
      settlement.partFromSpeakers(identities, identified);
    }
    return new Links(settlement.mentions, settlement.explained(links.explanations()), identified);
  }

  /**
   * What comes before an entity's first known name goes with it. A pronoun is too weak for that.
   */
  private Map<Span, Identity> identify(Identities identities) {
    if (identities.isEmpty()) {
      return Map.of();
    }
    Map<Span, Identity> identified = new HashMap<>();
    insert(identities.identifyAll(mentions, identified));
    List<Identity> distinct = new ArrayList<>();
    Map<Identity, Integer> numbers = new HashMap<>();
    int[] firsts = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    for (int i = 0; i < places.length; i++) {
      Identity identity = identified.get(mentions.get(i).span());
      if (identity != null) {
        if (numbers.putIfAbsent(identity, distinct.size()) == null) {
          distinct.add(identity);
        }
        places[i] = numbers.getOrDefault(identity, Regrouping.UNPLACED);
        if (places[firsts[i]] == Regrouping.UNPLACED && !mentions.get(i).phrase().isPronoun()) {
          places[firsts[i]] = places[i];
        }
      }
    }
    move(
        places,
        i ->
            distinct.get(places[i]).knownId() == null || mentions.get(i).phrase().isPronoun()
                ? Constraint.GIVEN_SPEAKERS
                : Constraint.KNOWN_NAMES);
    return identified;
  }

  /**
   * An entity may turn out to be the speaker only after one of its turn's pronouns has joined it.
   */
  private void partFromSpeakers(Identities identities, Map<Span, Identity> identified) {
    int[] firsts = Regrouping.firsts(mentions);
    Map<Integer, Identity> byEntity = new HashMap<>();
    for (int i = 0; i < firsts.length; i++) {
      byEntity.putIfAbsent(firsts[i], identified.get(mentions.get(i).span()));
    }
    int[] places = firsts.clone();
    for (int i = 0; i < places.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      Identity identity = byEntity.get(firsts[i]);
      int antecedent = mentions.get(i).antecedent();
      if (identity != null && identity.equals(identities.speakerOf(phrase))) {
        places[i] =
            antecedent >= 0 && places[antecedent] != firsts[i]
                ? places[antecedent]
                : places.length + i;
      }
    }
    move(places, i -> Constraint.SPEAKER_AND_THIRD_PERSON);
  }

  private void insert(List<LinkedMention> added) {
    List<LinkedMention> before = mentions;
    Map<Span, Integer> positions = new HashMap<>();
    List<LinkedMention> all =
        Stream.concat(before.stream(), added.stream())
            .sorted(Comparator.comparing(LinkedMention::span))
            .toList();
    IntStream.range(0, all.size()).forEach(i -> positions.put(all.get(i).span(), i));
    mentions =
        all.stream()
            .map(
                mention ->
                    mention.antecedent() < 0
                        ? mention
                        : mention.linkedTo(
                            positions.getOrDefault(before.get(mention.antecedent()).span(), -1),
                            mention.probability()))
            .toList();
  }

  private void move(int[] places, IntFunction<Constraint> cause) {
    List<LinkedMention> moved = Regrouping.apply(mentions, places);
    for (int i = 0; i < places.length; i++) {
      if (moved.get(i).antecedent() != mentions.get(i).antecedent()) {
        movedBy.put(moved.get(i).span(), cause.apply(i));
      }
    }
    mentions = moved;
  }

  /** Each takes its antecedent from the final links, so it cannot disagree with the entities. */
  private List<Explanation> explained(List<Explanation> recorded) {
    if (recorded.isEmpty()) {
      return recorded;
    }
    Map<Span, Explanation> bySpan = new HashMap<>();
    recorded.forEach(explanation -> bySpan.put(explanation.mention(), explanation));
    return LinkedMention.clusters(mentions).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(LinkedMention::span))
        .<Explanation>map(
            mention -> {
              Explanation scored =
                  bySpan.getOrDefault(mention.span(), new Reasons(mention.span(), 0, List.of()));
              return new Reasons(
                  mention.span(),
                  mention.antecedent() < 0
                      ? Optional.empty()
                      : Optional.of(mentions.get(mention.antecedent()).span()),
                  Optional.ofNullable(movedBy.get(mention.span())).map(Constraint::label),
                  scored.newEntityScore(),
                  scored.rivals(),
                  scored.scale());
            })
        .toList();
  }
}
