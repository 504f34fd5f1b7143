package dev.referent.evaluation.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.DroppedSubject;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How well what is said of entities agrees with a corpus. An entity stands for the gold one with
 * which it shares most mentions. Not for several threads.
 */
final class EntityScores {
  private int typed;
  private int typedRight;
  private Tally members = new Tally(0, 0, 0, 0);
  private Tally dropped = new Tally(0, 0, 0, 0);
  private boolean anyDropped;

  void add(
      List<LabelledEntity> gold, Resolution result, Function<String, Optional<EntityType>> typeOf) {
    Map<Span, Integer> entityOf = new HashMap<>();
    IntStream.range(0, gold.size())
        .forEach(i -> gold.get(i).spans().forEach(span -> entityOf.put(span, i)));
    int[] matches = result.entities().stream().mapToInt(each -> match(each, entityOf)).toArray();
    Set<List<Integer>> wanted = new HashSet<>();
    for (int group = 0; group < gold.size(); group++) {
      for (Span member : gold.get(group).members()) {
        wanted.add(List.of(group, entityOf.getOrDefault(member, gold.size())));
      }
    }
    int all = wanted.size();
    int found = 0;
    for (Entity entity : result.entities()) {
      int match = matches[entity.id()];
      found += entity.members().size();
      entity.members().forEach(member -> wanted.remove(List.of(match, matches[member])));
      if (match >= 0
          && entity.mentions().stream().anyMatch(each -> each.kind() == MentionKind.NAME)) {
        Optional<EntityType> type = Optional.ofNullable(gold.get(match).type()).flatMap(typeOf);
        typed += type.isPresent() ? 1 : 0;
        typedRight += type.equals(Optional.of(entity.type())) ? 1 : 0;
      }
    }
    members = members.plus(new Tally(all - wanted.size(), all, all - wanted.size(), found));
    addDropped(gold, result.dropped(), matches);
  }

  /** One is right if it has both the place and the entity. */
  private void addDropped(List<LabelledEntity> gold, List<DroppedSubject> found, int[] matches) {
    int all = gold.stream().mapToInt(entity -> entity.dropped().size()).sum();
    int right = 0;
    for (DroppedSubject subject : found) {
      int match = matches[subject.entity()];
      if (match >= 0
          && gold.get(match).dropped().stream().anyMatch(next -> next.start() == subject.at())) {
        right++;
      }
    }
    dropped = dropped.plus(new Tally(right, all, right, found.size()));
    anyDropped |= all > 0;
  }

  private static int match(Entity entity, Map<Span, Integer> entityOf) {
    Map<Integer, Integer> shared = new LinkedHashMap<>();
    entity.mentions().stream()
        .map(mention -> entityOf.get(mention.span()))
        .filter(Objects::nonNull)
        .forEach(each -> shared.merge(each, 1, Integer::sum));
    return shared.isEmpty()
        ? -1
        : Collections.max(shared.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  String render() {
    Score score = members.score();
    return Text.line(
            "Types: %.2f%% of %d named entities are right.\n"
                + "Members of groups: recall %.2f, precision %.2f, F1 %.2f.",
            shareTypedRight(), typed, score.recall(), score.precision(), score.f1())
        + (anyDropped
            ? Text.line(
                "Dropped subjects: recall %.2f, precision %.2f, F1 %.2f.",
                dropped.score().recall(), dropped.score().precision(), dropped.score().f1())
            : "");
  }

  void addTo(ObjectNode report) {
    report.putObject("types").put("right", shareTypedRight()).put("named_entities", typed);
    ScoreJson.put(members.score(), report.putObject("members"));
    if (anyDropped) {
      ScoreJson.put(dropped.score(), report.putObject("dropped"));
    }
  }

  private double shareTypedRight() {
    return 100.0 * typedRight / Math.max(1, typed);
  }
}
