package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads what a corpus says of its clusters. Another program's fields of these names may mean
 * anything, so whatever has another shape is passed over.
 */
final class JsonLabels {
  private JsonLabels() {}

  static List<LabelledEntity> addTo(
      List<LabelledEntity> clusters, JsonNode fields, Offsets offsets) {
    Map<Integer, List<Span>> members = new HashMap<>();
    for (JsonNode group : fields.path("groups")) {
      members.put(
          group.path("cluster").asInt(-1),
          group
              .path("members")
              .valueStream()
              .map(member -> member.asInt(-1))
              .filter(member -> member >= 0 && member < clusters.size())
              .flatMap(member -> clusters.get(member).mentions().stream().limit(1))
              .map(LabelledMention::span)
              .toList());
    }
    Map<Integer, List<Span>> dropped = new HashMap<>();
    for (JsonNode subject : fields.path("dropped")) {
      Span next = offsets.unitAt(subject.path("at").asInt(-1));
      if (next != null) {
        dropped
            .computeIfAbsent(subject.path("cluster").asInt(-1), unseen -> new ArrayList<>())
            .add(next);
      }
    }
    JsonNode types = fields.path("types");
    List<LabelledEntity> labelled = new ArrayList<>();
    for (int i = 0; i < clusters.size(); i++) {
      labelled.add(
          new LabelledEntity(
              types.size() == clusters.size() ? types.path(i).textValue() : null,
              clusters.get(i).mentions(),
              members.getOrDefault(i, List.of()),
              dropped.getOrDefault(i, List.of())));
    }
    return labelled;
  }
}
