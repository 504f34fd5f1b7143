package dev.referent.evaluation.internal;

import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.List;

/** Turns the other shapes of a result into what {@link Scorer} takes. */
public final class Entities {
  private Entities() {}

  public static List<LabelledEntity> of(Resolution resolution) {
    return resolution.entities().stream()
        .map(
            entity ->
                new LabelledEntity(
                    null,
                    entity.mentions().stream()
                        .map(m -> new LabelledMention(m.span(), m.head(), m.kind()))
                        .toList()))
        .toList();
  }

  public static List<LabelledEntity> ofSpans(List<List<Span>> clusters) {
    return clusters.stream()
        .map(spans -> new LabelledEntity(null, spans.stream().map(LabelledMention::of).toList()))
        .toList();
  }
}
