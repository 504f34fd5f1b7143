package dev.referent.core.internal.labels;

import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import org.jspecify.annotations.Nullable;

/**
 * A mention as a corpus marks it. Head and kind are null where the corpus is silent.
 *
 * @param prenominal whether it has ACE's fourth mention type, PRE
 */
public record LabelledMention(
    Span span, @Nullable Span head, @Nullable MentionKind kind, boolean prenominal) {
  public LabelledMention(Span span, @Nullable Span head, @Nullable MentionKind kind) {
    this(span, head, kind, false);
  }

  public static LabelledMention of(Span span) {
    return new LabelledMention(span, null, null);
  }
}
