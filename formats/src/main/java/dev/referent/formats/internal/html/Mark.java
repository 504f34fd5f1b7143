package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of text to mark on the page.
 *
 * @param entity {@link #NO_ENTITY} for a gold mention that is in none of the result's
 * @param verdict null without gold labels
 */
record Mark(Span span, int entity, OptionalDouble probability, @Nullable Verdict verdict) {
  static final int NO_ENTITY = -1;

  /** In reading order. */
  static List<Mark> of(List<Entity> entities, Map<Span, Verdict> verdicts) {
    Map<Span, Mark> marks = new TreeMap<>();
    verdicts.forEach(
        (span, verdict) ->
            marks.put(span, new Mark(span, NO_ENTITY, OptionalDouble.empty(), verdict)));
    for (Entity entity : entities) {
      for (Mention mention : entity.mentions()) {
        Span span = mention.span();
        marks.put(span, new Mark(span, entity.id(), mention.probability(), verdicts.get(span)));
      }
    }
    return List.copyOf(marks.values());
  }
}
