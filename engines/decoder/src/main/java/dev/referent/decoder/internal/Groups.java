package dev.referent.decoder.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Span;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Makes an entity of each set of members, and parts its plurals from any one member. */
final class Groups {
  /** For {@link Regrouping}. */
  final int[] places;

  /** For a group's first mention, a mention of each member. */
  final Map<Span, List<Span>> members = new HashMap<>();

  private final Map<Span, Double> probabilities = new HashMap<>();

  Groups(List<LinkedMention> mentions, IntFunction<Optional<Membership>> proposed) {
    int[] firsts = Regrouping.firsts(mentions);
    places = Regrouping.noPlaces(mentions);
    Map<Set<Integer>, Integer> byMembers = new HashMap<>();
    boolean[] grouped = new boolean[places.length];
    for (int i = 0; i < places.length; i++) {
      LinkedMention mention = mentions.get(i);
      int antecedent = mention.antecedent();
      if (antecedent >= 0 && grouped[antecedent]) {
        grouped[i] =
            grouped[firsts[i]] || mention.phrase().agreement().number() == GrammaticalNumber.PLURAL;
        places[i] = grouped[i] ? Regrouping.UNPLACED : places[firsts[i]];
        continue;
      }
      Optional<Membership> membership = proposed.apply(i);
      Map<Integer, Span> parts = new LinkedHashMap<>();
      for (int member : membership.map(Membership::members).orElse(List.of())) {
        parts.putIfAbsent(firsts[member], mentions.get(member).span());
      }
      if (parts.size() > 1 && (antecedent < 0 || parts.containsKey(firsts[i]))) {
        if (byMembers.putIfAbsent(Set.copyOf(parts.keySet()), i) == null) {
          members.put(mention.span(), List.copyOf(parts.values()));
        }
        if (antecedent >= 0) {
          // The member that it leaves keeps its later mentions in the singular.
          places[firsts[i]] = firsts[i];
        }
        places[i] = byMembers.getOrDefault(parts.keySet(), i);
        probabilities.put(mention.span(), membership.orElseThrow().probability());
        grouped[i] = true;
      } else if (parts.size() > 1
          && Objects.equals(
              mentions.get(firsts[i]).subtype(),
              mentions.get(parts.keySet().iterator().next()).subtype())
          && lacksMembers(mentions.get(firsts[i]))
          && byMembers.putIfAbsent(Set.copyOf(parts.keySet()), firsts[i]) == null) {
        members.put(mentions.get(firsts[i]).span(), List.copyOf(parts.values()));
        probabilities.put(mentions.get(firsts[i]).span(), membership.orElseThrow().probability());
        places[firsts[i]] = firsts[i];
      }
    }
  }

  /** As "two brothers" does, who are named before they are next called "the brothers". */
  private boolean lacksMembers(LinkedMention first) {
    return first.phrase().agreement().number() == GrammaticalNumber.PLURAL
        && !first.phrase().coordinated()
        && !members.containsKey(first.span());
  }

  /** An engine's groups, after mentions were inserted among those that it had placed. */
  static IntFunction<Optional<Membership>> moved(
      Map<Integer, Membership> found, List<LinkedMention> placed, List<LinkedMention> mentions) {
    Map<Span, Integer> positions = found.isEmpty() ? Map.of() : LinkedMention.positions(mentions);
    IntUnaryOperator now = before -> positions.getOrDefault(placed.get(before).span(), before);
    Map<Integer, Membership> moved = new HashMap<>();
    found.forEach(
        (plural, group) ->
            moved.put(
                now.applyAsInt(plural),
                new Membership(
                    group.members().stream().map(now::applyAsInt).toList(), group.probability())));
    return plural -> Optional.ofNullable(moved.get(plural));
  }

  /** Groups and members stand alone, and a plural's probability is that of its members. */
  List<LinkedMention> marked(List<LinkedMention> regrouped) {
    Set<Span> needed = new HashSet<>(members.keySet());
    members.values().forEach(needed::addAll);
    return regrouped.stream()
        .map(each -> needed.contains(each.span()) ? each.standingAlone() : each)
        .map(
            each ->
                each.linkedTo(
                    each.antecedent(), probabilities.getOrDefault(each.span(), each.probability())))
        .toList();
  }
}
