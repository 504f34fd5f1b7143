package dev.referent.formats.internal.document;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Leaves each span in one place only. */
public final class RepeatedSpans {
  private RepeatedSpans() {}

  /** Keeps each span's first copy, as the reference scorer does, and warns of the others. */
  public static List<LabelledEntity> remove(
      List<LabelledEntity> entities, String text, List<String> warnings) {
    Set<Span> seen = new HashSet<>();
    List<Span> repeats = new ArrayList<>();
    List<LabelledEntity> kept = new ArrayList<>();
    for (LabelledEntity entity : entities) {
      List<LabelledMention> mentions = new ArrayList<>();
      for (LabelledMention mention : entity.mentions()) {
        if (seen.add(mention.span())) {
          mentions.add(mention);
        } else {
          repeats.add(mention.span());
        }
      }
      if (!mentions.isEmpty()) {
        mentions.sort(Comparator.comparing(LabelledMention::span));
        kept.add(new LabelledEntity(entity.type(), mentions, entity.members(), entity.dropped()));
      }
    }
    if (!repeats.isEmpty()) {
      Span first = repeats.get(0);
      warnings.add(
          "the span "
              + Printable.quote(text.substring(first.start(), first.end()))
              + " is listed twice; only its first copy counts"
              + (repeats.size() > 1 ? " (" + repeats.size() + " repeats in all)" : ""));
    }
    return kept;
  }
}
