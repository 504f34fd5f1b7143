package dev.referent.core.internal.labels;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cluster as a corpus marks it, with the corpus's own label for its type if it has one. */
public record LabelledEntity(@Nullable String type, List<LabelledMention> mentions) {
  public LabelledEntity {
    mentions = List.copyOf(mentions);
  }
}
