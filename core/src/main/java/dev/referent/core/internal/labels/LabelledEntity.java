package dev.referent.core.internal.labels;

import dev.referent.core.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster as a corpus marks it, with the corpus's own label for its type if it has one.
 *
 * @param members for a group, a mention of each entity that it is made of
 * @param dropped the character that follows each place where it is a subject that was left out
 */
public record LabelledEntity(
    @Nullable String type, List<LabelledMention> mentions, List<Span> members, List<Span> dropped) {
  public LabelledEntity {
    mentions = List.copyOf(mentions);
    members = List.copyOf(members);
    dropped = List.copyOf(dropped);
  }

  public LabelledEntity(@Nullable String type, List<LabelledMention> mentions) {
    this(type, mentions, List.of(), List.of());
  }

  public List<Span> spans() {
    return mentions.stream().map(LabelledMention::span).toList();
  }
}
